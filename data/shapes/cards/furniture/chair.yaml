name: {en: Chair, cs: Židle, ru: Стул}
category: furniture
shapes:
  - {part: back leg, shape: triangle, colour: blue, points: [[29, 69], [38, 69], [32, 91]], mirror: 50}
  - {part: front leg, shape: triangle, colour: blue, points: [[12, 69], [25, 69], [15, 99]], mirror: 50}
  - {part: post, shape: square, colour: blue, x: 27, y: 26, size: 11.8, repeat: {count: 3, dx: 0, dy: 11.8}, mirror: 50}
  - {part: post top, shape: square, colour: yellow, x: 27, y: 14.2, size: 11.8, mirror: 50}
  - {part: stud, shape: circle, colour: pink, x: 27, y: 14.2, size: 6, mirror: 50}
  - {part: finial, shape: circle, colour: yellow, x: 27, y: 4.8, size: 8, mirror: 50}
  - {part: back, shape: square, colour: yellow, x: 50, y: 27.6, size: 34.2}
  - {part: crest, shape: triangle, colour: pink, points: [[33, 10.5], [67, 10.5], [50, 2]]}
  - {part: petal, shape: triangle, colour: pink, points: [[50, 23.5], [45.5, 13.5], [54.5, 13.5]], ring: {count: 8, x: 50, y: 28}}
  - {part: flower heart, shape: circle, colour: blue, x: 50, y: 28, size: 11}
  - {part: seat, shape: square, colour: pink, x: 28.33, y: 62.83, size: 14.45, repeat: {count: 4, dx: 14.45, dy: 0}}
  - {part: seat side, shape: triangle, colour: pink, points: [[21.1, 55.6], [21.1, 70.05], [10, 70.05]], mirror: 50}
