name: {en: Elephant, cs: Slon, ru: Слон}
category: mammals
shapes:
  - {part: tail, shape: triangle, colour: blue, points: [[93.5, 42], [93, 62], [98.5, 61]]}
  - {part: tail tuft, shape: triangle, colour: blue, x: 95.5, y: 65, size: 7, height: 8, rotate: -5}
  - {part: body, shape: circle, colour: blue, x: 65, y: 43, size: 58}
  - {part: leg, shape: square, colour: blue, x: 50, y: 71, size: 17, repeat: {count: 2, dx: 0, dy: 17}}
  - {part: leg, shape: square, colour: blue, x: 79, y: 71, size: 17, repeat: {count: 2, dx: 0, dy: 17}}
  - {part: toenail, shape: circle, colour: yellow, x: 46.2, y: 92, size: 6, repeat: {count: 2, dx: 7.6, dy: 0}}
  - {part: toenail, shape: circle, colour: yellow, x: 75.2, y: 92, size: 6, repeat: {count: 2, dx: 7.6, dy: 0}}
  - {part: head, shape: circle, colour: blue, x: 33, y: 26, size: 40}
  - {part: trunk, shape: square, colour: blue, x: 19.35, y: 40.77, size: 12, rotate: 16}
  - {part: trunk, shape: square, colour: blue, x: 17.21, y: 52.01, size: 11, rotate: 5}
  - {part: trunk, shape: square, colour: blue, x: 16.91, y: 62.49, size: 10, rotate: 88}
  - {part: trunk, shape: square, colour: blue, x: 16.69, y: 71.97, size: 9, rotate: 5}
  - {part: trunk, shape: square, colour: blue, x: 14.3, y: 79.92, size: 8, rotate: 30}
  - {part: trunk, shape: square, colour: blue, x: 9.27, y: 85.13, size: 7, rotate: 60}
  - {part: tusk, shape: triangle, colour: yellow, points: [[28, 39], [36, 42], [29, 61]], lock: true}
  - {part: blanket, shape: square, colour: pink, x: 79, y: 33, size: 8, rotate: 45}
  - {part: blanket, shape: square, colour: yellow, x: 73.3, y: 38.7, size: 8, rotate: 45}
  - {part: blanket, shape: square, colour: yellow, x: 84.7, y: 38.7, size: 8, rotate: 45}
  - {part: blanket, shape: square, colour: pink, x: 79, y: 44.4, size: 8, rotate: 45}
  - {part: ear, shape: circle, colour: pink, x: 51, y: 24, size: 34}
  - {part: tassel, shape: triangle, colour: yellow, points: [[79, 50], [76, 56.5], [82, 56.5]]}
  - {part: eye, shape: circle, colour: yellow, x: 24, y: 22, size: 9.5}
  - {part: pupil, shape: circle, colour: blue, x: 23.5, y: 22, size: 5}
