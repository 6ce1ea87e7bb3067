name: {en: Blocks, cs: Kostky, ru: Кубики}
category: toys
shapes:
  - {part: block, shape: square, colour: yellow, x: 17, y: 85, size: 26}
  - {part: block, shape: square, colour: pink, x: 44, y: 85, size: 26}
  - {part: block, shape: square, colour: yellow, x: 71, y: 85, size: 26}
  - {part: block, shape: square, colour: blue, x: 30, y: 58, size: 26}
  - {part: block, shape: square, colour: yellow, x: 57, y: 58, size: 26}
  - {part: block, shape: square, colour: yellow, x: 43, y: 31, size: 26}
  - {part: roof, shape: triangle, colour: pink, points: [[27, 17], [59, 17], [43, 1]]}
  - {part: dot, shape: circle, colour: blue, x: 17, y: 85, size: 15}
  - {part: dot, shape: circle, colour: pink, x: 57, y: 58, size: 15}
  - {part: dot, shape: circle, colour: blue, x: 44, y: 85, size: 15}
  - {part: sign, shape: triangle, colour: blue, x: 71, y: 84, size: 17, height: 15}
  - {part: sign, shape: triangle, colour: yellow, x: 30, y: 57, size: 17, height: 15}
  - {part: sign, shape: square, colour: blue, x: 43, y: 31, size: 12, rotate: 45}
  - {part: wedge, shape: triangle, colour: yellow, points: [[16, 71], [3, 71], [16, 50]]}
  - {part: wedge, shape: triangle, colour: yellow, points: [[85, 98], [99, 98], [85, 76]]}
  - {part: cube, shape: square, colour: yellow, x: 78, y: 64.5, size: 13}
  - {part: cube, shape: square, colour: pink, x: 63, y: 38.5, size: 11}
  - {part: ball, shape: circle, colour: pink, x: 22.5, y: 38, size: 13}
  - {part: turret, shape: triangle, colour: pink, points: [[71, 57], [85, 57], [78, 44]]}
