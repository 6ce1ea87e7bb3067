name: {en: Dog, cs: Pes, ru: Собака}
category: mammals
shapes:
  - {part: tail, shape: triangle, colour: pink, points: [[82, 52], [91, 60], [97, 42]]}
  - {part: tail, shape: triangle, colour: pink, points: [[82, 52], [97, 42], [89, 40]]}
  - {part: tail tip, shape: triangle, colour: yellow, points: [[89, 40], [97, 42], [94, 25]]}
  - {part: rump, shape: circle, colour: pink, x: 78, y: 63, size: 29}
  - {part: back, shape: square, colour: pink, x: 61, y: 63, size: 28}
  - {part: chest, shape: circle, colour: pink, x: 35, y: 61.5, size: 30}
  - {part: far leg, shape: square, colour: blue, x: 47.5, y: 81.5, size: 9, repeat: {count: 2, dx: 0, dy: 9}}
  - {part: far leg, shape: square, colour: blue, x: 67, y: 81.5, size: 9, repeat: {count: 2, dx: 0, dy: 9}}
  - {part: leg, shape: square, colour: pink, x: 35, y: 82, size: 11, repeat: {count: 2, dx: 0, dy: 11}}
  - {part: leg, shape: square, colour: pink, x: 85, y: 82, size: 11, repeat: {count: 2, dx: 0, dy: 11}}
  - {part: spot, shape: circle, colour: blue, x: 58.5, y: 58, size: 12}
  - {part: spot, shape: circle, colour: blue, x: 68, y: 69.5, size: 9}
  - {part: spot, shape: circle, colour: blue, x: 83.5, y: 62, size: 10}
  - {part: spot, shape: circle, colour: blue, x: 55, y: 71, size: 6}
  - {part: kerchief, shape: triangle, colour: blue, points: [[22, 43], [51, 43], [36.5, 69]]}
  - {part: head, shape: circle, colour: pink, x: 36.5, y: 25, size: 47}
  - {part: ear, shape: circle, colour: blue, x: 9.8, y: 33, size: 18, mirror: 36.5}
  - {part: ear, shape: triangle, colour: blue, points: [[22, 5], [2.2, 28], [18.6, 32]], mirror: 36.5}
  - {part: blaze, shape: triangle, colour: yellow, points: [[36.5, 3], [32.5, 25], [40.5, 25]]}
  - {part: eye, shape: circle, colour: blue, x: 27.3, y: 19.5, size: 7, mirror: 36.5}
  - {part: tongue, shape: circle, colour: pink, x: 36.5, y: 42, size: 10.5}
  - {part: jowl, shape: circle, colour: blue, x: 29.8, y: 33, size: 14.5, mirror: 36.5}
  - {part: nose, shape: circle, colour: pink, x: 36.5, y: 27, size: 9.5}
  - {part: tag, shape: square, colour: yellow, x: 36.5, y: 55.5, size: 7, rotate: 45}
  - {part: paw, shape: circle, colour: blue, x: 28.2, y: 94, size: 10.5, repeat: {count: 2, dx: 50, dy: 0}}
