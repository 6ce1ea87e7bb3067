name: {en: Cup, cs: Šálek, ru: Чашка}
category: dishes
shapes:
  - {part: handle, shape: circle, colour: blue, x: 82.84, y: 44.71, size: 10}
  - {part: handle, shape: circle, colour: blue, x: 90.53, y: 48.97, size: 10}
  - {part: handle, shape: circle, colour: blue, x: 93.97, y: 57.06, size: 10}
  - {part: handle, shape: circle, colour: blue, x: 91.69, y: 65.55, size: 10}
  - {part: handle, shape: circle, colour: blue, x: 84.67, y: 70.84, size: 10}
  - {part: handle, shape: circle, colour: blue, x: 75.88, y: 70.69, size: 10}
  - {part: side, shape: triangle, colour: blue, points: [[6, 37], [19, 37], [19, 87]], mirror: 44}
  - {part: cup, shape: square, colour: blue, x: 44, y: 62, size: 50}
  - {part: saucer, shape: square, colour: yellow, x: 20, y: 91, size: 8, repeat: {count: 7, dx: 8, dy: 0}}
  - {part: saucer edge, shape: triangle, colour: yellow, points: [[16, 87], [16, 95], [2, 85]], mirror: 44}
  - {part: trim, shape: triangle, colour: pink, points: [[21.5, 39.5], [30.5, 39.5], [26, 48]], repeat: {count: 5, dx: 9, dy: 0}}
  - {part: dot, shape: circle, colour: yellow, x: 28, y: 57, size: 11, repeat: {count: 3, dx: 16, dy: 0}}
  - {part: dot, shape: circle, colour: yellow, x: 36, y: 67, size: 7, repeat: {count: 2, dx: 16, dy: 0}}
  - {part: dot, shape: circle, colour: yellow, x: 28, y: 77, size: 11, repeat: {count: 3, dx: 16, dy: 0}}
  - {part: steam, shape: circle, colour: pink, x: 32, y: 29.5, size: 6, repeat: {count: 2, dx: 21, dy: 0}}
  - {part: steam, shape: circle, colour: pink, x: 35.5, y: 21.5, size: 9, repeat: {count: 2, dx: 21, dy: 0}}
  - {part: steam, shape: circle, colour: pink, x: 31, y: 10.5, size: 12, repeat: {count: 2, dx: 21, dy: 0}}
