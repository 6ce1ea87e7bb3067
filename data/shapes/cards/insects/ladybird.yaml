name: {en: Ladybird, cs: Beruška, ru: Божья коровка}
category: insects
shapes:
  - {part: leg, shape: triangle, colour: pink, points: [[21.68, 48.56], [26.59, 45.12], [14.96, 33.73]], mirror: true}
  - {part: foot, shape: circle, colour: pink, x: 16.1, y: 35.37, size: 6.5, mirror: true}
  - {part: leg, shape: triangle, colour: pink, points: [[20.54, 66.88], [18.49, 61.25], [4.48, 69.54]], mirror: true}
  - {part: foot, shape: circle, colour: pink, x: 6.36, y: 68.85, size: 6.5, mirror: true}
  - {part: leg, shape: triangle, colour: pink, points: [[27.43, 81.32], [22, 78.79], [17.95, 94.56]], mirror: true}
  - {part: foot, shape: circle, colour: pink, x: 18.8, y: 92.74, size: 6.5, mirror: true}
  - {part: feeler, shape: triangle, colour: blue, points: [[40.43, 15.71], [44.57, 12.89], [35.5, 4]], mirror: true}
  - {part: feeler tip, shape: circle, colour: pink, x: 35.3, y: 4.3, size: 7, mirror: true}
  - {part: head, shape: circle, colour: blue, x: 50, y: 28, size: 32}
  - {part: shell, shape: circle, colour: pink, x: 50, y: 64, size: 62, lock: true}
  - {part: wing gap, shape: triangle, colour: yellow, points: [[45.5, 95], [54.5, 95], [50, 35]]}
  - {part: eye, shape: circle, colour: yellow, x: 43, y: 22, size: 11, mirror: true}
  - {part: pupil, shape: square, colour: blue, x: 43.3, y: 22.3, size: 4.6, rotate: 45, mirror: true}
  - {part: spot, shape: circle, colour: blue, x: 35, y: 52, size: 16, mirror: true}
  - {part: spot, shape: circle, colour: blue, x: 34, y: 75, size: 17, mirror: true}
  - {part: cheek, shape: square, colour: pink, x: 39.6, y: 29.6, size: 4.2, rotate: 45, mirror: true}
  - {part: smile, shape: triangle, colour: pink, points: [[46, 27.5], [54, 27.5], [50, 32]]}
