name: {en: Cook, cs: Kuchař, ru: Повар}
category: professions
shapes:
  - {part: leg, shape: triangle, colour: blue, points: [[28, 83], [41, 83], [33, 99.5]], mirror: 41}
  - {part: arm, shape: triangle, colour: blue, points: [[28, 58], [28, 71], [9, 62]]}
  - {part: arm, shape: triangle, colour: blue, points: [[54, 58], [54, 68], [79, 47]]}
  - {part: jacket, shape: square, colour: blue, x: 41, y: 71, size: 26}
  - {part: button, shape: square, colour: yellow, x: 41, y: 69, size: 5.5, repeat: {count: 2, dx: 0, dy: 8.5}}
  - {part: face, shape: circle, colour: yellow, x: 41, y: 43, size: 35}
  - {part: hat puff, shape: circle, colour: pink, x: 27, y: 14, size: 19, mirror: 41}
  - {part: hat puff, shape: circle, colour: pink, x: 41, y: 11.5, size: 22}
  - {part: hat band, shape: square, colour: pink, x: 34.5, y: 26, size: 13, mirror: 41}
  - {part: eye, shape: circle, colour: blue, x: 34.5, y: 38, size: 4.8, mirror: 41}
  - {part: smile, shape: triangle, colour: pink, points: [[34, 50.3], [48, 50.3], [41, 57.8]]}
  - {part: moustache, shape: triangle, colour: blue, points: [[41, 41.5], [38.5, 48], [26, 47]], mirror: 41}
  - {part: spoon handle, shape: triangle, colour: blue, points: [[7.5, 61], [14.5, 60], [7.5, 33]]}
  - {part: spoon, shape: circle, colour: blue, x: 8, y: 37, size: 14}
  - {part: hand, shape: circle, colour: yellow, x: 11, y: 63, size: 10}
  - {part: pot handle, shape: square, colour: pink, x: 63, y: 69, size: 6, mirror: 79.5}
  - {part: pot, shape: square, colour: blue, x: 79.5, y: 77, size: 27}
  - {part: lid, shape: triangle, colour: blue, points: [[65, 61.5], [95, 61.5], [80, 53]]}
  - {part: hand, shape: circle, colour: yellow, x: 79, y: 49.5, size: 10}
  - {part: flame, shape: triangle, colour: blue, points: [[65.5, 99.5], [72.5, 99.5], [69, 91]], repeat: {count: 4, dx: 7, dy: 0}}
