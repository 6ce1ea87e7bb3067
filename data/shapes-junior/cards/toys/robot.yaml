name: {en: Robot, cs: Robot, ru: Робот}
category: toys
shapes:
  - {part: aerial, shape: triangle, colour: blue, x: 50, y: 12, size: 9, height: 10}
  - {part: lamp, shape: circle, colour: pink, x: 50, y: 5, size: 9}
  - {part: ear, shape: triangle, colour: pink, points: [[35, 24], [35, 40], [27, 32]], mirror: true}
  - {part: head, shape: square, colour: blue, x: 50, y: 32, size: 30}
  - {part: eye, shape: circle, colour: yellow, x: 42.5, y: 28, size: 10, mirror: true}
  - {part: mouth, shape: triangle, colour: yellow, x: 50, y: 40.5, size: 18, height: 7, rotate: 180}
  - {part: body, shape: square, colour: blue, x: 50, y: 63, size: 32}
  - {part: arm, shape: square, colour: pink, x: 29, y: 54, size: 10, mirror: true}
  - {part: arm, shape: square, colour: yellow, x: 19, y: 54, size: 10, mirror: true}
  - {part: arm, shape: square, colour: blue, x: 19, y: 44, size: 10}
  - {part: arm, shape: square, colour: blue, x: 81, y: 64, size: 10}
  - {part: hand, shape: circle, colour: pink, x: 19, y: 33.5, size: 13}
  - {part: hand, shape: circle, colour: pink, x: 81, y: 74.5, size: 13}
  - {part: heart, shape: square, colour: yellow, x: 50, y: 62, size: 15, rotate: 45}
  - {part: leg, shape: square, colour: blue, x: 41, y: 84, size: 10, mirror: true}
  - {part: foot, shape: triangle, colour: blue, points: [[46, 89], [46, 99], [26, 99]], mirror: true}
