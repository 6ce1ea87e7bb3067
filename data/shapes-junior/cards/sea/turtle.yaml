name: {en: Turtle, cs: Želva, ru: Черепаха}
category: sea
shapes:
  - {part: flipper, shape: triangle, colour: yellow, points: [[35, 37], [2, 56], [12, 33]], mirror: true}
  - {part: tail, shape: triangle, colour: blue, x: 50, y: 92, size: 11, height: 14, rotate: 180}
  - {part: head, shape: circle, colour: yellow, x: 50, y: 17, size: 29}
  - {part: shell, shape: circle, colour: blue, x: 50, y: 58, size: 58}
  - {part: eye, shape: circle, colour: blue, x: 43.5, y: 12, size: 6.5, mirror: true}
  - {part: smile, shape: triangle, colour: blue, x: 50, y: 22, size: 12, height: 6.5, rotate: 180}
  - {part: plate, shape: circle, colour: pink, x: 50, y: 58, size: 16}
  - {part: plate, shape: circle, colour: yellow, x: 50, y: 39.5, size: 15, ring: {count: 6, x: 50, y: 58}}
  - {part: bubble, shape: square, colour: blue, x: 14, y: 14, size: 7, rotate: 45, mirror: true}
  - {part: weed, shape: triangle, colour: pink, points: [[3, 99], [12, 99], [4, 72]], mirror: true}
  - {part: foot, shape: square, colour: yellow, x: 25, y: 83.5, size: 14, rotate: 45, mirror: true}
