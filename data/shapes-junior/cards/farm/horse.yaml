name: {en: Horse, cs: Kůň, ru: Лошадь}
category: farm
shapes:
  - {part: tail, shape: triangle, colour: blue, points: [[83, 42], [89, 78], [99.5, 66]]}
  - {part: mane, shape: triangle, colour: blue, points: [[34, 12], [39, 24], [51, 13]]}
  - {part: mane, shape: triangle, colour: blue, points: [[38, 21], [45, 32], [57, 22]]}
  - {part: mane, shape: triangle, colour: blue, points: [[44, 30], [53, 41], [63, 31]]}
  - {part: neck, shape: triangle, colour: pink, points: [[31, 12], [31, 42], [57, 42]]}
  - {part: body, shape: square, colour: pink, x: 44, y: 55, size: 26, repeat: {count: 2, dx: 26, dy: 0}}
  - {part: leg, shape: square, colour: pink, x: 36, y: 73, size: 10, repeat: {count: 2, dx: 0, dy: 10}}
  - {part: leg, shape: square, colour: pink, x: 78, y: 73, size: 10, repeat: {count: 2, dx: 0, dy: 10}}
  - {part: hoof, shape: square, colour: blue, x: 36, y: 93, size: 10, repeat: {count: 2, dx: 42, dy: 0}}
  - {part: ear, shape: triangle, colour: pink, points: [[22, 14], [31, 12], [25, 1]]}
  - {part: head, shape: circle, colour: pink, x: 27, y: 22, size: 23}
  - {part: muzzle, shape: circle, colour: pink, x: 10, y: 38.5, size: 16}
  - {part: nose, shape: square, colour: pink, x: 16.5, y: 32, size: 15, rotate: 45}
  - {part: eye, shape: circle, colour: blue, x: 27, y: 20, size: 6.5}
  - {part: saddle, shape: square, colour: yellow, x: 66, y: 49, size: 14}
  - {part: saddle, shape: square, colour: yellow, x: 66, y: 61.5, size: 7, rotate: 45}
  - {part: dapple, shape: circle, colour: yellow, x: 39, y: 51, size: 7}
  - {part: dapple, shape: circle, colour: blue, x: 47, y: 59, size: 7}
