name: {en: Flamingo, cs: Plameňák, ru: Фламинго}
category: birds
shapes:
  - {part: water, shape: square, colour: blue, x: 17, y: 94, size: 11, repeat: {count: 3, dx: 11, dy: 0}}
  - {part: sand, shape: square, colour: yellow, x: 50, y: 94, size: 11, repeat: {count: 2, dx: 11, dy: 0}}
  - {part: water, shape: square, colour: blue, x: 72, y: 94, size: 11, repeat: {count: 2, dx: 11, dy: 0}}
  - {part: leg, shape: square, colour: pink, x: 58.6, y: 64.3, size: 5.6, repeat: {count: 5, dx: 0, dy: 5.6}}
  - {part: leg, shape: triangle, colour: pink, points: [[70.08, 55.2], [65.92, 58.8], [81, 72]]}
  - {part: leg, shape: triangle, colour: pink, points: [[80.88, 73.73], [79.12, 69.27], [61, 79]]}
  - {part: knee, shape: circle, colour: pink, x: 80, y: 71, size: 6}
  - {part: tail, shape: triangle, colour: pink, points: [[68, 32], [97, 56], [70, 56]]}
  - {part: body, shape: circle, colour: pink, x: 59, y: 45, size: 33}
  - {part: neck, shape: circle, colour: pink, x: 41.5, y: 50.5, size: 9.5}
  - {part: neck, shape: circle, colour: pink, x: 34, y: 47.5, size: 9.5}
  - {part: neck, shape: circle, colour: pink, x: 31.5, y: 40, size: 9.5}
  - {part: neck, shape: circle, colour: pink, x: 34, y: 32.5, size: 9.5}
  - {part: neck, shape: circle, colour: pink, x: 39, y: 26, size: 9.5}
  - {part: neck, shape: circle, colour: pink, x: 42.5, y: 19, size: 9.5}
  - {part: neck, shape: circle, colour: pink, x: 41.5, y: 11.5, size: 9.5}
  - {part: head, shape: circle, colour: pink, x: 31, y: 11, size: 17, lock: true}
  - {part: beak, shape: square, colour: yellow, x: 20, y: 14, size: 9, rotate: -22}
  - {part: beak tip, shape: triangle, colour: blue, points: [[14.1, 11.5], [17.5, 19.9], [4.6, 26.6]]}
  - {part: eye, shape: circle, colour: blue, x: 30, y: 9.5, size: 4.5}
  - {part: wing, shape: triangle, colour: yellow, points: [[48, 39], [72, 39], [58, 53]]}
  - {part: fish tail, shape: triangle, colour: yellow, points: [[28, 79], [38, 72.5], [38, 85.5]]}
  - {part: fish, shape: circle, colour: blue, x: 22, y: 79, size: 15}
  - {part: fish eye, shape: circle, colour: pink, x: 19, y: 77.5, size: 4}
  - {part: bubble, shape: circle, colour: blue, x: 10, y: 74, size: 4}
  - {part: bubble, shape: circle, colour: blue, x: 7, y: 67, size: 5}
  - {part: bubble, shape: circle, colour: blue, x: 10, y: 59, size: 6.5}
