name: {en: Astronaut, cs: Kosmonaut, ru: Космонавт}
category: professions
shapes:
  - {part: suit, shape: square, colour: pink, x: 42.3, y: 57, size: 26, rotate: -14}
  - {part: arm, shape: square, colour: pink, x: 24.7, y: 57.16, size: 9.5, rotate: -8}
  - {part: arm, shape: square, colour: pink, x: 15.53, y: 56.2, size: 9.5, rotate: 20}
  - {part: glove, shape: circle, colour: pink, x: 7.07, y: 51.57, size: 11}
  - {part: arm, shape: square, colour: pink, x: 58.23, y: 49.59, size: 9.5, rotate: -5}
  - {part: arm, shape: square, colour: pink, x: 67.43, y: 50.8, size: 9.5, rotate: 20}
  - {part: glove, shape: circle, colour: pink, x: 76.39, y: 54.92, size: 11}
  - {part: leg, shape: square, colour: pink, x: 37.35, y: 75.61, size: 9.5, rotate: 14}
  - {part: leg, shape: square, colour: pink, x: 33.15, y: 83.86, size: 9.5, rotate: 40}
  - {part: boot, shape: square, colour: blue, x: 25.5, y: 90.9, size: 11.5, rotate: 52}
  - {part: leg, shape: square, colour: pink, x: 54.23, y: 71.99, size: 9.5, rotate: -28}
  - {part: leg, shape: square, colour: pink, x: 59.82, y: 79.55, size: 9.5, rotate: -45}
  - {part: boot, shape: square, colour: blue, x: 67.78, y: 86.31, size: 11.5, rotate: 36}
  - {part: control panel, shape: square, colour: yellow, x: 43, y: 60, size: 12, rotate: -14}
  - {part: dial, shape: circle, colour: blue, x: 43, y: 60, size: 6}
  - {part: helmet, shape: circle, colour: pink, x: 34, y: 24, size: 44}
  - {part: visor, shape: circle, colour: blue, x: 34, y: 24, size: 35}
  - {part: face, shape: circle, colour: yellow, x: 34.5, y: 26, size: 26}
  - {part: eye, shape: circle, colour: blue, x: 29, y: 24.5, size: 4.4, repeat: {count: 2, dx: 9.7, dy: -2.4}}
  - {part: smile, shape: triangle, colour: blue, points: [[29.5, 31.5], [41.5, 28.5], [36.6, 34.3]]}
  - {part: rocket fin, shape: triangle, colour: yellow, points: [[79, 23], [79, 37], [71.5, 41]], mirror: 85.5}
  - {part: rocket flame, shape: triangle, colour: yellow, points: [[81, 38], [90, 38], [85.5, 51]]}
  - {part: rocket, shape: square, colour: pink, x: 85.5, y: 18.5, size: 13, repeat: {count: 2, dx: 0, dy: 13}}
  - {part: rocket nose, shape: triangle, colour: blue, points: [[79, 12], [92, 12], [85.5, 1]]}
  - {part: porthole, shape: circle, colour: blue, x: 85.5, y: 18.5, size: 7.5}
  - {part: hatch, shape: square, colour: yellow, x: 85.5, y: 31.5, size: 6}
