name: {en: Octopus, cs: Chobotnice, ru: Осьминог}
category: sea
shapes:
  - {part: head, shape: circle, colour: pink, x: 50, y: 29, size: 52}
  - {part: tip, shape: triangle, colour: yellow, points: [[11.5, 36.6], [3.5, 39.5], [2, 23]], mirror: true}
  - {part: arm, shape: square, colour: yellow, x: 13, y: 41.9, size: 9, rotate: 28, mirror: true}
  - {part: arm, shape: square, colour: pink, x: 24.6, y: 43.1, size: 11, rotate: -12, mirror: true}
  - {part: tip, shape: triangle, colour: blue, points: [[19, 62.4], [20.4, 71.8], [1.9, 69.6]], mirror: true}
  - {part: arm, shape: square, colour: blue, x: 25.3, y: 63.4, size: 10, rotate: -37, mirror: true}
  - {part: arm, shape: square, colour: pink, x: 33.5, y: 55.1, size: 11.5, rotate: 37, mirror: true}
  - {part: tip, shape: triangle, colour: pink, points: [[36.6, 75.7], [44.1, 81.5], [26.2, 96.7]], mirror: true}
  - {part: arm, shape: square, colour: pink, x: 42.1, y: 72.3, size: 10, rotate: 13, mirror: true}
  - {part: arm, shape: square, colour: pink, x: 43.8, y: 61.5, size: 11, rotate: 5, mirror: true}
  - {part: eye, shape: circle, colour: blue, x: 41, y: 26, size: 9, mirror: true}
  - {part: smile, shape: triangle, colour: blue, x: 50, y: 39, size: 17, height: 7.5, rotate: 180}
