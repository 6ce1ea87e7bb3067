name: {en: Cup, cs: Šálek, ru: Чашка}
category: dishes
shapes:
  - {part: saucer, shape: triangle, colour: blue, x: 46, y: 90, size: 88, height: 14, rotate: 180}
  - {part: cup side, shape: triangle, colour: pink, points: [[12, 41], [24, 41], [24, 83]], mirror: 45}
  - {part: cup, shape: square, colour: pink, x: 45, y: 62, size: 42}
  - {part: rim, shape: square, colour: pink, x: 15.86, y: 36.85, size: 8.29, repeat: {count: 8, dx: 8.29, dy: 0}}
  - {part: handle, shape: square, colour: pink, x: 80.68, y: 45.55, size: 8, rotate: -85}
  - {part: handle, shape: square, colour: pink, x: 89.21, y: 49.62, size: 8, rotate: -44}
  - {part: handle, shape: square, colour: pink, x: 92.98, y: 58.29, size: 8, rotate: -3}
  - {part: handle, shape: square, colour: pink, x: 90.14, y: 67.31, size: 8, rotate: 38}
  - {part: handle, shape: square, colour: pink, x: 82.08, y: 72.25, size: 8, rotate: 79}
  - {part: handle, shape: square, colour: pink, x: 72.75, y: 70.69, size: 8, rotate: 120}
  - {part: butterfly wing, shape: triangle, colour: yellow, x: 35.5, y: 57, size: 17, height: 15, rotate: 105, mirror: 45}
  - {part: butterfly wing, shape: circle, colour: yellow, x: 37.3, y: 67.5, size: 10.5, mirror: 45}
  - {part: butterfly body, shape: square, colour: blue, x: 45, y: 58, size: 6, repeat: {count: 2, dx: 0, dy: 6}}
  - {part: sugar cube, shape: square, colour: yellow, x: 8, y: 79, size: 8, repeat: {count: 2, dx: 8.5, dy: 0}}
  - {part: steam, shape: circle, colour: blue, x: 32, y: 25.5, size: 8, repeat: {count: 2, dx: 21, dy: 0}}
  - {part: steam, shape: circle, colour: blue, x: 37, y: 16.5, size: 8, repeat: {count: 2, dx: 21, dy: 0}}
  - {part: steam, shape: circle, colour: blue, x: 33, y: 8, size: 6.5, repeat: {count: 2, dx: 21, dy: 0}}
