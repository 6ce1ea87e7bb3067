name: {en: Fish, cs: Ryba, ru: Рыба}
category: sea
shapes:
  - {part: tail, shape: triangle, colour: yellow, points: [[72, 50], [94, 22], [99, 40]]}
  - {part: tail, shape: triangle, colour: yellow, points: [[72, 50], [94, 78], [99, 60]]}
  - {part: tail, shape: triangle, colour: pink, points: [[72, 50], [98, 42], [98, 58]]}
  - {part: fin, shape: triangle, colour: yellow, points: [[36, 23], [56, 25], [58, 4]]}
  - {part: fin, shape: triangle, colour: yellow, points: [[54, 24], [66, 33], [74, 13]]}
  - {part: fin, shape: triangle, colour: yellow, points: [[44, 78], [60, 73], [62, 94]]}
  - {part: body, shape: circle, colour: yellow, x: 44, y: 50, size: 60}
  - {part: eye, shape: circle, colour: pink, x: 29, y: 41, size: 14}
  - {part: pupil, shape: circle, colour: blue, x: 28.5, y: 41, size: 7}
  - {part: scale, shape: square, colour: pink, x: 52, y: 37, size: 8, rotate: 45, repeat: {count: 3, dx: 0, dy: 13}}
  - {part: scale, shape: square, colour: blue, x: 62, y: 43.5, size: 8, rotate: 45, repeat: {count: 2, dx: 0, dy: 13}}
  - {part: smile, shape: triangle, colour: pink, points: [[15.5, 55], [31, 57], [21, 65]]}
  - {part: bubble, shape: circle, colour: yellow, x: 7, y: 28, size: 7}
  - {part: bubble, shape: circle, colour: yellow, x: 13, y: 16, size: 10}
  - {part: bubble, shape: circle, colour: yellow, x: 24, y: 7, size: 8}
  - {part: weed, shape: triangle, colour: blue, points: [[8, 99], [16, 99], [4, 78]], mirror: 16}
  - {part: cheek, shape: circle, colour: pink, x: 37, y: 58, size: 7}
