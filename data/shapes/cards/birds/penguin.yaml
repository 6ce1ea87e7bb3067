name: {en: Penguin, cs: Tučňák, ru: Пингвин}
category: birds
shapes:
  - {part: ice, shape: square, colour: blue, x: 7.33, y: 94, size: 10.67, repeat: {count: 9, dx: 10.67, dy: 0}}
  - {part: flipper, shape: triangle, colour: blue, points: [[34, 44], [27, 68], [4, 73]], mirror: true}
  - {part: body, shape: circle, colour: blue, x: 50, y: 62.5, size: 52}
  - {part: belly, shape: circle, colour: yellow, x: 50, y: 66.5, size: 39}
  - {part: head, shape: circle, colour: blue, x: 50, y: 29, size: 41}
  - {part: face, shape: circle, colour: yellow, x: 42.3, y: 31, size: 16.5, mirror: true}
  - {part: eye, shape: circle, colour: blue, x: 43, y: 30.5, size: 5.5, mirror: true}
  - {part: beak, shape: triangle, colour: pink, points: [[44.5, 35], [55.5, 35], [50, 42]]}
  - {part: foot, shape: triangle, colour: pink, points: [[27, 88.6], [48, 88.6], [39, 80]], mirror: true}
  - {part: scarf, shape: square, colour: yellow, x: 35.04, y: 48.15, size: 7.4, rotate: 38}
  - {part: scarf, shape: square, colour: pink, x: 42.09, y: 51.98, size: 7.4, rotate: 19}
  - {part: scarf, shape: square, colour: pink, x: 50, y: 53.3, size: 7.4}
  - {part: scarf, shape: square, colour: pink, x: 57.91, y: 51.98, size: 7.4, rotate: -19}
  - {part: scarf, shape: square, colour: yellow, x: 64.96, y: 48.15, size: 7.4, rotate: -38}
  - {part: scarf end, shape: square, colour: pink, x: 71.38, y: 44.3, size: 7.4, rotate: 66}
  - {part: scarf end, shape: square, colour: yellow, x: 78.42, y: 42.28, size: 7.4, rotate: 82}
  - {part: hat, shape: triangle, colour: pink, points: [[33, 17], [67, 17], [50, 3]]}
  - {part: pompom, shape: circle, colour: pink, x: 50, y: 5, size: 8}
