name: {en: Barn, cs: Stodola, ru: Амбар}
category: farm
shapes:
  - {part: cloud, shape: circle, colour: pink, x: 8, y: 14, size: 11}
  - {part: cloud, shape: circle, colour: pink, x: 17, y: 11, size: 14}
  - {part: wall, shape: square, colour: pink, x: 21.5, y: 67.5, size: 19, repeat: {count: 2, dx: 0, dy: 19}, mirror: true}
  - {part: gable, shape: triangle, colour: pink, points: [[12, 58], [88, 58], [50, 29]]}
  - {part: roof, shape: triangle, colour: blue, points: [[3, 65], [50, 29], [21, 29]], mirror: true}
  - {part: roof, shape: triangle, colour: blue, points: [[21, 29], [79, 29], [50, 14]]}
  - {part: doorway, shape: square, colour: pink, x: 50, y: 77, size: 38}
  - {part: door, shape: triangle, colour: yellow, points: [[34, 61], [34, 93], [49, 77]], mirror: true}
  - {part: loft, shape: circle, colour: yellow, x: 50, y: 45, size: 15}
  - {part: window, shape: square, colour: blue, x: 21.5, y: 67.5, size: 11, mirror: true}
  - {part: window, shape: square, colour: yellow, x: 21.5, y: 86.5, size: 11, mirror: true}
  - {part: sun, shape: circle, colour: yellow, x: 88, y: 13, size: 17}
  - {part: cloud, shape: circle, colour: pink, x: 25, y: 14.5, size: 9}
