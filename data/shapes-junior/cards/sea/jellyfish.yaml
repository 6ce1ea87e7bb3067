name: {en: Jellyfish, cs: Medúza, ru: Медуза}
category: sea
shapes:
  - {part: tentacle, shape: triangle, colour: pink, points: [[11, 58], [21, 60], [5, 90]], mirror: true}
  - {part: tentacle, shape: triangle, colour: pink, points: [[45, 62], [55, 62], [50, 99]]}
  - {part: tentacle, shape: square, colour: yellow, x: 33, y: 72, size: 7, rotate: 45, mirror: true}
  - {part: tentacle, shape: square, colour: pink, x: 30, y: 81.5, size: 7, rotate: 45, mirror: true}
  - {part: tentacle, shape: square, colour: blue, x: 33, y: 91, size: 7, rotate: 45, mirror: true}
  - {part: bell, shape: circle, colour: pink, x: 50, y: 32.5, size: 64}
  - {part: frill, shape: circle, colour: pink, x: 18, y: 56, size: 18, mirror: true}
  - {part: frill, shape: circle, colour: yellow, x: 34, y: 58, size: 18, mirror: true}
  - {part: frill, shape: circle, colour: pink, x: 50, y: 59, size: 18}
  - {part: eye, shape: circle, colour: blue, x: 39, y: 31, size: 8, mirror: true}
  - {part: smile, shape: triangle, colour: blue, x: 50, y: 41, size: 15, height: 7, rotate: 180}
  - {part: bubble, shape: circle, colour: blue, x: 8, y: 20, size: 8}
  - {part: bubble, shape: circle, colour: blue, x: 90, y: 10, size: 10}
