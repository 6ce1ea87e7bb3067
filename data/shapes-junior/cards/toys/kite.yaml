name: {en: Kite, cs: Drak, ru: Воздушный змей}
category: toys
shapes:
  - {part: sun, shape: circle, colour: yellow, x: 24, y: 16, size: 19}
  - {part: sail, shape: triangle, colour: pink, points: [[69, 26], [82, 3], [45, 12.5]]}
  - {part: sail, shape: triangle, colour: yellow, points: [[69, 26], [82, 3], [93, 39.5]]}
  - {part: sail, shape: triangle, colour: yellow, points: [[69, 26], [49, 60], [45, 12.5]]}
  - {part: sail, shape: triangle, colour: pink, points: [[69, 26], [49, 60], [93, 39.5]]}
  - {part: eye, shape: circle, colour: blue, x: 64, y: 15.5, size: 6.5}
  - {part: eye, shape: circle, colour: blue, x: 80, y: 24.5, size: 6.5}
  - {part: smile, shape: triangle, colour: blue, x: 64, y: 34.5, size: 16, height: 7, rotate: 210}
  - {part: bow, shape: triangle, colour: blue, points: [[42, 72.8], [35.2, 60.7], [28.3, 70.6]]}
  - {part: bow, shape: triangle, colour: blue, points: [[42.8, 73.4], [49.6, 85.5], [56.5, 75.6]]}
  - {part: bow, shape: triangle, colour: pink, points: [[26.4, 83.1], [28.9, 69.5], [17.3, 72.6]]}
  - {part: bow, shape: triangle, colour: pink, points: [[26.6, 84.1], [24.1, 97.7], [35.7, 94.6]]}
  - {part: tail, shape: square, colour: pink, x: 20.2, y: 84.7, size: 6, rotate: -5}
  - {part: tail, shape: square, colour: yellow, x: 26.5, y: 83.6, size: 6, rotate: -15}
  - {part: tail, shape: square, colour: pink, x: 32.5, y: 81.4, size: 6, rotate: -25}
  - {part: tail, shape: square, colour: yellow, x: 38, y: 77.9, size: 6, rotate: -40}
  - {part: tail, shape: square, colour: pink, x: 42.4, y: 73.1, size: 6, rotate: 35}
  - {part: tail, shape: square, colour: yellow, x: 45.6, y: 67.5, size: 6, rotate: 25}
  - {part: tail, shape: square, colour: pink, x: 48, y: 61.8, size: 6, rotate: 20}
  - {part: cloud, shape: circle, colour: pink, x: 9, y: 29, size: 13}
  - {part: cloud, shape: circle, colour: pink, x: 20, y: 26.5, size: 18}
