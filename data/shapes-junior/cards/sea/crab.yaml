name: {en: Crab, cs: Krab, ru: Краб}
category: sea
shapes:
  - {part: leg, shape: triangle, colour: pink, points: [[29, 58], [29, 67], [2, 70]], mirror: true}
  - {part: leg, shape: triangle, colour: pink, points: [[31, 67], [35, 74], [9, 86]], mirror: true}
  - {part: leg, shape: triangle, colour: pink, points: [[37, 74], [44, 78], [26, 96]], mirror: true}
  - {part: pincer, shape: triangle, colour: pink, points: [[12, 42], [0.5, 24], [15, 5]], mirror: true}
  - {part: pincer, shape: triangle, colour: yellow, points: [[16, 40], [30, 27], [22, 11]], mirror: true}
  - {part: claw, shape: circle, colour: pink, x: 15, y: 39, size: 18, mirror: true}
  - {part: body, shape: circle, colour: pink, x: 50, y: 62, size: 50}
  - {part: eye, shape: circle, colour: yellow, x: 41.5, y: 24.5, size: 14, mirror: true}
  - {part: pupil, shape: circle, colour: blue, x: 41.5, y: 24.5, size: 7, mirror: true}
  - {part: smile, shape: triangle, colour: blue, x: 50, y: 60, size: 22, height: 9, rotate: 180}
  - {part: arm, shape: square, colour: pink, x: 22.5, y: 52, size: 9, rotate: 35, mirror: true}
  - {part: stalk, shape: square, colour: yellow, x: 41.5, y: 34.5, size: 6.5, mirror: true}
