name: {en: Castle, cs: Hrad, ru: Замок}
category: buildings
shapes:
  - {part: flag, shape: triangle, colour: pink, points: [[13, 10.5], [13, 18.5], [25, 14.5]], mirror: true}
  - {part: royal flag, shape: triangle, colour: yellow, points: [[50, 1], [50, 9], [63, 5]]}
  - {part: keep, shape: square, colour: pink, x: 50, y: 55, size: 28}
  - {part: turret, shape: square, colour: pink, x: 50, y: 34, size: 14}
  - {part: battlement, shape: square, colour: blue, x: 38.5, y: 38.5, size: 5, mirror: true}
  - {part: turret roof, shape: triangle, colour: blue, x: 50, y: 18, size: 22, height: 18}
  - {part: turret window, shape: square, colour: yellow, x: 50, y: 34, size: 6}
  - {part: tower, shape: square, colour: pink, x: 13, y: 88, size: 18, repeat: {count: 3, dx: 0, dy: -18}, mirror: true}
  - {part: tower roof, shape: triangle, colour: blue, x: 13, y: 30.5, size: 24, height: 25, mirror: true}
  - {part: roof window, shape: circle, colour: pink, x: 13, y: 36, size: 6.5, mirror: true}
  - {part: wall, shape: square, colour: pink, x: 29, y: 90, size: 14, repeat: {count: 2, dx: 0, dy: -14}, mirror: true}
  - {part: battlement, shape: square, colour: blue, x: 29, y: 65.5, size: 7, mirror: true}
  - {part: gatehouse, shape: square, colour: blue, x: 50, y: 83, size: 28}
  - {part: gate arch, shape: circle, colour: yellow, x: 50, y: 80, size: 15}
  - {part: gate, shape: square, colour: yellow, x: 50, y: 89.5, size: 15}
  - {part: window, shape: square, colour: yellow, x: 13, y: 52, size: 7, repeat: {count: 2, dx: 0, dy: 18}, mirror: true}
  - {part: keep window, shape: circle, colour: yellow, x: 43.5, y: 51, size: 7, mirror: true}
  - {part: keep window, shape: square, colour: yellow, x: 43.5, y: 56, size: 7, mirror: true}
