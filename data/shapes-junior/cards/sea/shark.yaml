name: {en: Shark, cs: Žralok, ru: Акула}
category: sea
shapes:
  - {part: tail, shape: triangle, colour: blue, points: [[80, 47], [98, 14], [92, 48]]}
  - {part: tail, shape: triangle, colour: blue, points: [[80, 47], [97, 70], [92, 48]]}
  - {part: fin, shape: triangle, colour: blue, points: [[42, 28], [64, 37], [62, 3]]}
  - {part: back, shape: triangle, colour: blue, points: [[44, 26], [44, 68], [86, 47]]}
  - {part: head, shape: triangle, colour: blue, points: [[44, 26], [44, 52], [1, 42]]}
  - {part: jaw, shape: triangle, colour: blue, points: [[44, 54], [44, 68], [8, 66]]}
  - {part: tooth, shape: triangle, colour: yellow, x: 16, y: 49.5, size: 8, height: 8, rotate: 193, repeat: {count: 3, dx: 9, dy: 2.1}}
  - {part: flipper, shape: triangle, colour: blue, points: [[49, 56], [61, 53], [67, 78]]}
  - {part: eye, shape: circle, colour: yellow, x: 35, y: 39, size: 12}
  - {part: pupil, shape: circle, colour: blue, x: 34.5, y: 39, size: 6}
  - {part: bubble, shape: circle, colour: pink, x: 10, y: 27, size: 7}
  - {part: bubble, shape: circle, colour: pink, x: 16, y: 16, size: 10}
  - {part: bubble, shape: circle, colour: blue, x: 27, y: 8, size: 8}
  - {part: sand, shape: square, colour: yellow, x: 14, y: 89, size: 10, rotate: 45, mirror: true}
  - {part: sand, shape: square, colour: pink, x: 28.4, y: 89, size: 10, rotate: 45, mirror: true}
  - {part: sand, shape: square, colour: blue, x: 42.8, y: 89, size: 10, rotate: 45, mirror: true}
  - {part: gill, shape: square, colour: yellow, x: 54, y: 43, size: 7, rotate: 45}
