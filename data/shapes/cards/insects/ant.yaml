name: {en: Ant, cs: Mravenec, ru: Муравей}
category: insects
shapes:
  - {part: thigh, shape: triangle, colour: blue, points: [[30.62, 80.62], [35.38, 83.38], [45.65, 60.15]]}
  - {part: shin, shape: triangle, colour: blue, points: [[34.88, 84.01], [31.12, 79.99], [18, 96]]}
  - {part: thigh, shape: triangle, colour: blue, points: [[49.27, 80.7], [54.73, 81.3], [54.3, 60.3]]}
  - {part: shin, shape: triangle, colour: blue, points: [[54.49, 82.16], [49.51, 79.84], [45, 96]]}
  - {part: thigh, shape: triangle, colour: blue, points: [[73.06, 78.94], [76.94, 75.06], [57.75, 59.75]]}
  - {part: shin, shape: triangle, colour: blue, points: [[77.49, 75.82], [72.51, 78.18], [84, 96]]}
  - {part: abdomen, shape: circle, colour: pink, x: 18, y: 61, size: 33}
  - {part: waist, shape: circle, colour: pink, x: 41, y: 58, size: 16}
  - {part: chest, shape: circle, colour: pink, x: 57, y: 56, size: 20}
  - {part: feeler, shape: triangle, colour: blue, points: [[75.32, 17.39], [70.68, 18.61], [78, 37]]}
  - {part: feeler, shape: triangle, colour: pink, points: [[70.85, 19.07], [75.15, 16.93], [66, 4]]}
  - {part: feeler, shape: triangle, colour: blue, points: [[90.35, 18.49], [85.65, 17.51], [84, 37]]}
  - {part: feeler, shape: triangle, colour: pink, points: [[86.03, 16.63], [89.97, 19.37], [97, 5]]}
  - {part: head, shape: circle, colour: pink, x: 81, y: 47, size: 31}
  - {part: eye, shape: circle, colour: blue, x: 75.5, y: 43, size: 5.5, mirror: 81}
  - {part: smile, shape: triangle, colour: yellow, points: [[74.5, 51], [87.5, 51], [81, 57]]}
  - {part: sugar cube, shape: square, colour: yellow, x: 25, y: 39, size: 13, rotate: 2.2}
  - {part: sugar cube, shape: square, colour: pink, x: 38, y: 39.5, size: 13, rotate: 2.2}
  - {part: sugar cube, shape: square, colour: yellow, x: 51, y: 40, size: 13, rotate: 2.2}
  - {part: sugar cube, shape: square, colour: blue, x: 32, y: 26.2, size: 13, rotate: 2.2}
  - {part: sugar cube, shape: square, colour: pink, x: 45, y: 26.7, size: 13, rotate: 2.2}
  - {part: stripe, shape: triangle, colour: yellow, points: [[13, 52], [8, 61], [13, 70]]}
  - {part: stripe, shape: triangle, colour: yellow, points: [[23, 50], [17, 61], [23, 72]]}
