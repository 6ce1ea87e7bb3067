name: {en: Bee, cs: Včela, ru: Пчела}
category: insects
shapes:
  - {part: wing, shape: circle, colour: blue, x: 72, y: 25, size: 27}
  - {part: wing, shape: circle, colour: blue, x: 51, y: 21, size: 33}
  - {part: wing vein, shape: triangle, colour: pink, points: [[80.88, 21.28], [73.12, 16.72], [67, 36]]}
  - {part: wing vein, shape: triangle, colour: pink, points: [[53.32, 10.61], [42.68, 13.39], [54, 35]]}
  - {part: stripe, shape: square, colour: yellow, x: 40.75, y: 45.75, size: 9.5, repeat: {count: 4, dx: 0, dy: 9.5}}
  - {part: stripe, shape: square, colour: blue, x: 51, y: 43.5, size: 11, repeat: {count: 4, dx: 0, dy: 11}}
  - {part: leg, shape: triangle, colour: pink, points: [[53.5, 82], [48.5, 82], [51, 94]]}
  - {part: foot, shape: square, colour: pink, x: 50, y: 93, size: 5}
  - {part: stripe, shape: square, colour: yellow, x: 62.25, y: 42.75, size: 11.5, repeat: {count: 4, dx: 0, dy: 11.5}, lock: true}
  - {part: leg, shape: triangle, colour: pink, points: [[64.75, 83], [59.75, 83], [62.25, 94]]}
  - {part: foot, shape: square, colour: pink, x: 61.25, y: 93, size: 5}
  - {part: stripe, shape: square, colour: blue, x: 73.1, y: 44.7, size: 10.2, repeat: {count: 4, dx: 0, dy: 10.2}}
  - {part: leg, shape: triangle, colour: pink, points: [[75.6, 80.4], [70.6, 80.4], [73.1, 94]]}
  - {part: foot, shape: square, colour: pink, x: 72.1, y: 93, size: 5}
  - {part: stripe, shape: square, colour: yellow, x: 82.1, y: 48.3, size: 7.8, repeat: {count: 4, dx: 0, dy: 7.8}}
  - {part: sting, shape: triangle, colour: blue, points: [[86, 53], [99, 60], [86, 67]]}
  - {part: feeler, shape: triangle, colour: pink, points: [[13.03, 44.73], [16.97, 43.27], [8, 25]]}
  - {part: feeler, shape: triangle, colour: pink, points: [[21.9, 43.9], [26.1, 44.1], [25, 24]]}
  - {part: feeler tip, shape: circle, colour: yellow, x: 8.5, y: 27, size: 7}
  - {part: feeler tip, shape: circle, colour: yellow, x: 25, y: 26, size: 7}
  - {part: head, shape: circle, colour: yellow, x: 19, y: 60, size: 36}
  - {part: eye, shape: circle, colour: blue, x: 12.5, y: 55.5, size: 5.5, mirror: 19}
  - {part: cheek, shape: circle, colour: pink, x: 7.5, y: 63, size: 5.5, mirror: 19}
  - {part: nose, shape: circle, colour: blue, x: 19, y: 61, size: 4}
  - {part: smile, shape: triangle, colour: pink, points: [[13, 65], [25, 65], [19, 72]]}
