name: {en: Teapot, cs: Čajová konvice, ru: Чайник}
category: dishes
shapes:
  - {part: handle, shape: circle, colour: blue, x: 82.58, y: 46.01, size: 9}
  - {part: handle, shape: circle, colour: blue, x: 90.05, y: 48.29, size: 9}
  - {part: handle, shape: circle, colour: blue, x: 94.54, y: 54.69, size: 9}
  - {part: handle, shape: circle, colour: blue, x: 94.13, y: 62.5, size: 9}
  - {part: handle, shape: circle, colour: blue, x: 89, y: 68.39, size: 9}
  - {part: handle, shape: circle, colour: blue, x: 81.33, y: 69.88, size: 9}
  - {part: lid, shape: triangle, colour: pink, points: [[34, 30.5], [74, 30.5], [54, 14]]}
  - {part: knob, shape: circle, colour: yellow, x: 54, y: 13, size: 11}
  - {part: pot, shape: circle, colour: blue, x: 54, y: 61, size: 56}
  - {part: rim, shape: square, colour: yellow, x: 40.5, y: 35, size: 9, mirror: 54}
  - {part: rim, shape: square, colour: pink, x: 49.5, y: 35, size: 9, mirror: 54}
  - {part: foot, shape: square, colour: blue, x: 45, y: 90.5, size: 9, repeat: {count: 3, dx: 9, dy: 0}}
  - {part: foot edge, shape: triangle, colour: blue, points: [[40.5, 86], [40.5, 95], [31, 95]], mirror: 54}
  - {part: spout, shape: circle, colour: blue, x: 25, y: 68, size: 17}
  - {part: spout, shape: circle, colour: blue, x: 17.5, y: 61.5, size: 13.5}
  - {part: spout, shape: circle, colour: blue, x: 15, y: 53, size: 11}
  - {part: spout, shape: circle, colour: blue, x: 12.5, y: 45.5, size: 9}
  - {part: spout, shape: circle, colour: blue, x: 7, y: 41, size: 7.5}
  - {part: petal, shape: circle, colour: pink, x: 54, y: 50.5, size: 12, ring: {count: 5, x: 54, y: 62}}
  - {part: flower heart, shape: circle, colour: yellow, x: 54, y: 62, size: 11}
  - {part: steam, shape: circle, colour: pink, x: 7, y: 31, size: 5}
  - {part: steam, shape: circle, colour: pink, x: 12, y: 23, size: 7}
  - {part: steam, shape: circle, colour: pink, x: 10, y: 12, size: 10}
