name: {en: Horse, cs: Kůň, ru: Лошадь}
category: farm
shapes:
  - {part: tail, shape: triangle, colour: blue, points: [[83, 44], [85, 82], [98, 72]]}
  - {part: mane, shape: triangle, colour: blue, points: [[34, 14], [39, 26], [51, 15]]}
  - {part: mane, shape: triangle, colour: blue, points: [[38, 23], [45, 34], [57, 24]]}
  - {part: mane, shape: triangle, colour: blue, points: [[44, 32], [53, 43], [63, 33]]}
  - {part: neck, shape: triangle, colour: pink, points: [[31, 14], [31, 44], [57, 44]]}
  - {part: body, shape: square, colour: pink, x: 44, y: 57, size: 26, repeat: {count: 2, dx: 26, dy: 0}}
  - {part: leg, shape: square, colour: pink, x: 35.5, y: 74.5, size: 9, repeat: {count: 2, dx: 0, dy: 9}}
  - {part: leg, shape: square, colour: pink, x: 78.5, y: 74.5, size: 9, repeat: {count: 2, dx: 0, dy: 9}}
  - {part: hoof, shape: square, colour: blue, x: 35.5, y: 92.5, size: 9, repeat: {count: 2, dx: 43, dy: 0}}
  - {part: ear, shape: triangle, colour: pink, points: [[22, 16], [31, 14], [25, 3]]}
  - {part: head, shape: circle, colour: pink, x: 27, y: 24, size: 23}
  - {part: muzzle, shape: circle, colour: pink, x: 10.3, y: 40.2, size: 15}
  - {part: nose, shape: square, colour: pink, x: 16.5, y: 34, size: 15, rotate: 45}
  - {part: eye, shape: circle, colour: blue, x: 27, y: 22, size: 6.5}
  - {part: saddle, shape: square, colour: yellow, x: 65, y: 51, size: 14}
  - {part: saddle, shape: square, colour: yellow, x: 65, y: 63, size: 7, rotate: 45}
  - {part: dapple, shape: circle, colour: yellow, x: 39, y: 53, size: 7}
  - {part: dapple, shape: circle, colour: blue, x: 47, y: 61, size: 7}
