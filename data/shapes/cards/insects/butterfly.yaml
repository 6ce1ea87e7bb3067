name: {en: Butterfly, cs: Motýl, ru: Бабочка}
category: insects
shapes:
  - {part: hind wing, shape: circle, colour: blue, x: 28, y: 74, size: 36, mirror: true}
  - {part: fore wing, shape: triangle, colour: pink, points: [[47, 48], [3, 5], [5, 62]], mirror: true}
  - {part: wing spot, shape: circle, colour: blue, x: 18, y: 40, size: 18, mirror: true}
  - {part: wing diamond, shape: square, colour: yellow, x: 18, y: 40, size: 9, rotate: 45, mirror: true}
  - {part: wing ray, shape: triangle, colour: pink, points: [[15.76, 64], [16.36, 72.48], [38.01, 66.71]], mirror: true}
  - {part: wing ray, shape: triangle, colour: yellow, points: [[17.55, 76.14], [22.05, 83.35], [38.46, 68.09]], mirror: true}
  - {part: wing ray, shape: triangle, colour: pink, points: [[24.82, 86.03], [32.18, 90.28], [39.5, 69.1]], mirror: true}
  - {part: feeler, shape: triangle, colour: pink, points: [[40.88, 7.06], [37.12, 8.94], [48, 26]], mirror: true}
  - {part: feeler tip, shape: circle, colour: pink, x: 38.5, y: 7, size: 7, mirror: true}
  - {part: head, shape: circle, colour: yellow, x: 50, y: 31.5, size: 20}
  - {part: eye, shape: circle, colour: blue, x: 46, y: 29.5, size: 4.2, mirror: true}
  - {part: smile, shape: triangle, colour: pink, points: [[45.5, 34], [54.5, 34], [50, 39]]}
  - {part: body, shape: square, colour: blue, x: 50, y: 45.5, size: 8, repeat: {count: 2, dx: 0, dy: 16}}
  - {part: body, shape: square, colour: pink, x: 50, y: 53.5, size: 8, repeat: {count: 2, dx: 0, dy: 16}}
  - {part: tail, shape: triangle, colour: pink, points: [[54, 73.5], [46, 73.5], [50, 92]]}
