name: {en: Dragonfly, cs: Vážka, ru: Стрекоза}
category: insects
shapes:
  - {part: fore wing, shape: triangle, colour: pink, points: [[48, 35.5], [6, 13], [1, 33]], mirror: true}
  - {part: hind wing, shape: triangle, colour: yellow, points: [[48, 38], [3, 42], [13, 62]], mirror: true}
  - {part: wing spot, shape: square, colour: yellow, x: 11, y: 26, size: 7, rotate: 45, mirror: true}
  - {part: wing spot, shape: square, colour: blue, x: 15, y: 49.5, size: 6.5, rotate: 45, mirror: true}
  - {part: tail, shape: square, colour: blue, x: 50, y: 51.5, size: 7, repeat: {count: 3, dx: 0, dy: 14}}
  - {part: tail, shape: square, colour: pink, x: 50, y: 58.5, size: 7, repeat: {count: 2, dx: 0, dy: 14}}
  - {part: tail, shape: square, colour: blue, x: 50, y: 86.5, size: 7}
  - {part: tail tip, shape: triangle, colour: blue, points: [[50.08, 91.59], [46.72, 89.81], [44, 99]], mirror: true}
  - {part: chest, shape: square, colour: blue, x: 50, y: 32.2, size: 10.4, repeat: {count: 2, dx: 0, dy: 10.4}}
  - {part: head, shape: circle, colour: pink, x: 50, y: 16.5, size: 21}
  - {part: eye, shape: circle, colour: yellow, x: 42.5, y: 9.5, size: 13, mirror: true}
  - {part: pupil, shape: square, colour: blue, x: 43, y: 10, size: 5, rotate: 45, mirror: true}
  - {part: smile, shape: triangle, colour: yellow, points: [[45, 18.5], [55, 18.5], [50, 23.5]]}
  - {part: wing vein, shape: triangle, colour: yellow, points: [[37, 33], [19, 24], [18, 30]], mirror: true}
