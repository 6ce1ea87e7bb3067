name: {en: Painter, cs: Malířka, ru: Художница}
category: professions
shapes:
  - {part: easel leg, shape: triangle, colour: yellow, points: [[73, 50], [59, 99], [67, 99]], mirror: 79}
  - {part: easel top, shape: triangle, colour: yellow, points: [[73, 17], [85, 17], [79, 4]]}
  - {part: canvas, shape: square, colour: blue, x: 79, y: 35.5, size: 37}
  - {part: ledge, shape: square, colour: yellow, x: 62, y: 57.4, size: 6.8, repeat: {count: 6, dx: 6.8, dy: 0}}
  - {part: ray, shape: triangle, colour: yellow, points: [[76.5, 27], [81.5, 27], [79, 19.5]], ring: {count: 8, x: 79, y: 35.5}}
  - {part: sun, shape: circle, colour: yellow, x: 79, y: 35.5, size: 13, lock: true}
  - {part: leg, shape: triangle, colour: blue, points: [[20, 84], [30, 84], [24, 99]], repeat: {count: 2, dx: 12, dy: 0}}
  - {part: smock, shape: triangle, colour: pink, points: [[30, 28], [12, 84], [49, 84]]}
  - {part: arm, shape: triangle, colour: pink, points: [[33, 47], [35, 59], [53, 53]]}
  - {part: beret pompom, shape: circle, colour: pink, x: 16, y: 5.5, size: 7}
  - {part: beret, shape: circle, colour: blue, x: 26, y: 19, size: 30}
  - {part: face, shape: circle, colour: yellow, x: 31, y: 30, size: 28}
  - {part: eye, shape: circle, colour: blue, x: 28, y: 29, size: 4.4, repeat: {count: 2, dx: 10, dy: -1}}
  - {part: smile, shape: triangle, colour: pink, points: [[27, 35], [39.5, 33.8], [33.7, 39.2]]}
  - {part: brush, shape: triangle, colour: blue, points: [[49, 56], [50.5, 34], [56, 34.7]]}
  - {part: bristles, shape: triangle, colour: pink, points: [[49.7, 33.9], [56.8, 34.8], [57, 23]]}
  - {part: hand, shape: circle, colour: yellow, x: 50, y: 53, size: 8}
  - {part: palette, shape: circle, colour: yellow, x: 16, y: 63, size: 30}
  - {part: paint, shape: circle, colour: pink, x: 7.5, y: 63, size: 7}
  - {part: paint, shape: circle, colour: blue, x: 11.5, y: 55, size: 7}
  - {part: paint, shape: circle, colour: pink, x: 20.5, y: 55, size: 7}
  - {part: paint, shape: circle, colour: blue, x: 11.5, y: 71, size: 7}
  - {part: paint, shape: circle, colour: blue, x: 24.5, y: 63, size: 7}
