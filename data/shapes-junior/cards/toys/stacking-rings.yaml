name: {en: Stacking rings, cs: Navlékací kroužky, ru: Пирамидка}
category: toys
shapes:
  - {part: base, shape: triangle, colour: yellow, points: [[4, 88], [50, 88], [50, 99]], mirror: true}
  - {part: ring, shape: circle, colour: pink, x: 17, y: 77, size: 22, mirror: true}
  - {part: ring, shape: square, colour: pink, x: 28, y: 77, size: 22, repeat: {count: 3, dx: 22, dy: 0}}
  - {part: ring, shape: circle, colour: blue, x: 30, y: 56, size: 20, mirror: true}
  - {part: ring, shape: square, colour: blue, x: 40, y: 56, size: 20, mirror: true}
  - {part: ring, shape: circle, colour: yellow, x: 41, y: 37, size: 18, mirror: true}
  - {part: ring, shape: square, colour: yellow, x: 50, y: 37, size: 18}
  - {part: ball, shape: circle, colour: pink, x: 50, y: 16, size: 24}
  - {part: dot, shape: circle, colour: pink, x: 40, y: 56, size: 8, mirror: true}
  - {part: dot, shape: triangle, colour: blue, x: 28, y: 77, size: 11, height: 9, mirror: true}
  - {part: dot, shape: circle, colour: pink, x: 50, y: 37, size: 8}
