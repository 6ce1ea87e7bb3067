name: {en: Teapot, cs: Čajová konvice, ru: Чайник}
category: dishes
shapes:
  - {part: handle, shape: circle, colour: blue, x: 78.74, y: 41.56, size: 9.6}
  - {part: handle, shape: circle, colour: blue, x: 87.9, y: 43.84, size: 9.6}
  - {part: handle, shape: circle, colour: blue, x: 93.71, y: 51.28, size: 9.6}
  - {part: handle, shape: circle, colour: blue, x: 93.71, y: 60.72, size: 9.6}
  - {part: handle, shape: circle, colour: blue, x: 87.9, y: 68.16, size: 9.6}
  - {part: handle, shape: circle, colour: blue, x: 78.74, y: 70.44, size: 9.6}
  - {part: steam, shape: circle, colour: blue, x: 5, y: 27, size: 5.5}
  - {part: steam, shape: circle, colour: blue, x: 10, y: 19.5, size: 7}
  - {part: steam, shape: circle, colour: blue, x: 7, y: 9.5, size: 9}
  - {part: knob, shape: circle, colour: yellow, x: 51, y: 9, size: 9}
  - {part: lid, shape: circle, colour: pink, x: 51, y: 28, size: 30}
  - {part: body, shape: circle, colour: blue, x: 51, y: 60, size: 58}
  - {part: spout, shape: triangle, colour: blue, points: [[5, 37], [28, 56], [24, 75]]}
  - {part: spout lip, shape: triangle, colour: blue, points: [[1, 34], [13, 35], [11, 45]]}
  - {part: rim, shape: square, colour: yellow, x: 33.5, y: 34, size: 7, repeat: {count: 6, dx: 7, dy: 0}}
  - {part: foot, shape: square, colour: pink, x: 36, y: 89, size: 7.5, repeat: {count: 3, dx: 15, dy: 0}}
  - {part: foot, shape: square, colour: blue, x: 43.5, y: 89, size: 7.5, mirror: 51}
  - {part: eye, shape: circle, colour: yellow, x: 41, y: 54, size: 11, mirror: 51}
  - {part: pupil, shape: circle, colour: blue, x: 40, y: 54.5, size: 5.5, repeat: {count: 2, dx: 20, dy: 0}}
  - {part: cheek, shape: circle, colour: pink, x: 34, y: 66, size: 9, mirror: 51}
  - {part: smile, shape: triangle, colour: pink, x: 51, y: 70, size: 17, height: 8, rotate: 180}
