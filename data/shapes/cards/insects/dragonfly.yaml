name: {en: Dragonfly, cs: Vážka, ru: Стрекоза}
category: insects
shapes:
  - {part: fore wing, shape: triangle, colour: blue, points: [[39.09, 33.43], [51.11, 1.61], [70.2, 0.9]]}
  - {part: fore wing, shape: triangle, colour: pink, points: [[39.09, 33.43], [70.2, 17.87], [70.2, 0.9]]}
  - {part: hind wing, shape: triangle, colour: blue, points: [[46.16, 40.5], [76.56, 17.17], [94.95, 18.58]]}
  - {part: hind wing, shape: triangle, colour: pink, points: [[46.16, 40.5], [85.75, 39.09], [94.95, 18.58]]}
  - {part: fore wing, shape: triangle, colour: blue, points: [[33.43, 39.09], [1.61, 51.11], [0.9, 70.2]]}
  - {part: fore wing, shape: triangle, colour: pink, points: [[33.43, 39.09], [17.87, 70.2], [0.9, 70.2]]}
  - {part: hind wing, shape: triangle, colour: blue, points: [[40.5, 46.16], [17.17, 76.56], [18.58, 94.95]]}
  - {part: hind wing, shape: triangle, colour: pink, points: [[40.5, 46.16], [39.09, 85.75], [18.58, 94.95]]}
  - {part: tail, shape: square, colour: blue, x: 53.44, y: 53.44, size: 8.6, rotate: 45}
  - {part: tail, shape: square, colour: yellow, x: 59.44, y: 59.36, size: 8.25, rotate: 44.2}
  - {part: tail, shape: square, colour: blue, x: 65.27, y: 64.95, size: 7.9, rotate: 43.4}
  - {part: tail, shape: square, colour: pink, x: 70.91, y: 70.22, size: 7.55, rotate: 42.6}
  - {part: tail, shape: square, colour: blue, x: 76.38, y: 75.17, size: 7.2, rotate: 41.8}
  - {part: tail, shape: square, colour: yellow, x: 81.64, y: 79.82, size: 6.85, rotate: 41}
  - {part: tail, shape: square, colour: blue, x: 86.71, y: 84.16, size: 6.5, rotate: 40.2}
  - {part: tail, shape: square, colour: pink, x: 91.57, y: 88.21, size: 6.15, rotate: 39.4}
  - {part: tail tip, shape: triangle, colour: yellow, points: [[95.9, 87.88], [91.99, 92.44], [98.9, 94.41]]}
  - {part: chest, shape: square, colour: blue, x: 36.96, y: 36.96, size: 13, rotate: -45}
  - {part: chest, shape: square, colour: blue, x: 45.98, y: 45.98, size: 12.5, rotate: -45}
  - {part: head, shape: circle, colour: pink, x: 23.2, y: 23.2, size: 28}
  - {part: eye, shape: circle, colour: yellow, x: 23.18, y: 11.16, size: 15}
  - {part: pupil, shape: square, colour: blue, x: 23.18, y: 11.86, size: 6}
  - {part: eye, shape: circle, colour: yellow, x: 11.16, y: 23.18, size: 15}
  - {part: pupil, shape: square, colour: blue, x: 11.86, y: 23.18, size: 6}
  - {part: smile, shape: triangle, colour: yellow, points: [[20.7, 30.6], [30.6, 20.7], [29.19, 29.19]]}
