name: {en: Chick, cs: Kuře, ru: Цыплёнок}
category: farm
shapes:
  - {part: tuft, shape: triangle, colour: yellow, points: [[44, 16], [51, 13], [39, 1]], mirror: true}
  - {part: wing, shape: triangle, colour: yellow, points: [[32, 46], [30, 70], [7, 48]], mirror: true}
  - {part: body, shape: circle, colour: yellow, x: 50, y: 62, size: 50}
  - {part: head, shape: circle, colour: yellow, x: 50, y: 32, size: 44}
  - {part: eye, shape: circle, colour: blue, x: 41, y: 28, size: 7, mirror: true}
  - {part: cheek, shape: circle, colour: pink, x: 35, y: 38, size: 7, mirror: true}
  - {part: beak, shape: square, colour: pink, x: 50, y: 39, size: 10, rotate: 45}
  - {part: foot, shape: triangle, colour: pink, points: [[41, 84], [32, 97], [48, 97]], mirror: true}
  - {part: grain, shape: circle, colour: yellow, x: 7, y: 93, size: 7, mirror: true}
  - {part: grain, shape: square, colour: blue, x: 20, y: 93, size: 6, rotate: 45, mirror: true}
  - {part: grain, shape: square, colour: yellow, x: 13, y: 84, size: 6, rotate: 45, mirror: true}
