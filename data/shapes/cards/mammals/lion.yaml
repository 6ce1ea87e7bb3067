name: {en: Lion, cs: Lev, ru: Лев}
category: mammals
shapes:
  - {part: rump, shape: circle, colour: yellow, x: 75, y: 69, size: 27}
  - {part: body, shape: square, colour: yellow, x: 54.5, y: 69, size: 26}
  - {part: tail, shape: square, colour: yellow, x: 88.5, y: 59.5, size: 6.6, rotate: 45}
  - {part: tail, shape: square, colour: yellow, x: 92.2, y: 53.9, size: 6.6, rotate: 20}
  - {part: tail, shape: square, colour: yellow, x: 92.8, y: 47.2, size: 6.6, rotate: -8}
  - {part: tail tuft, shape: triangle, colour: pink, x: 91.5, y: 38, size: 11, height: 12, rotate: -10}
  - {part: leg, shape: square, colour: yellow, x: 44.25, y: 86.3, size: 8.5}
  - {part: paw, shape: square, colour: blue, x: 43.25, y: 94.8, size: 8.5}
  - {part: leg, shape: square, colour: yellow, x: 55.5, y: 86.3, size: 8.5}
  - {part: paw, shape: square, colour: blue, x: 54.5, y: 94.8, size: 8.5}
  - {part: leg, shape: square, colour: yellow, x: 70.5, y: 86.3, size: 8.5}
  - {part: paw, shape: square, colour: blue, x: 69.5, y: 94.8, size: 8.5}
  - {part: leg, shape: square, colour: yellow, x: 81, y: 86.3, size: 8.5}
  - {part: paw, shape: square, colour: blue, x: 80, y: 94.8, size: 8.5}
  - {part: mane, shape: triangle, colour: pink, x: 47.1, y: 7.7, size: 13, height: 12, rotate: 15, ring: {count: 12, x: 39, y: 38}}
  - {part: mane, shape: circle, colour: pink, x: 39, y: 38, size: 53}
  - {part: ear, shape: circle, colour: yellow, x: 25, y: 21.5, size: 12, mirror: 39}
  - {part: inner ear, shape: circle, colour: pink, x: 24.5, y: 21, size: 6, mirror: 39}
  - {part: head, shape: circle, colour: yellow, x: 39, y: 39, size: 40, lock: true}
  - {part: eye, shape: circle, colour: blue, x: 31, y: 33, size: 5.5, mirror: 39}
  - {part: tongue, shape: square, colour: pink, x: 39, y: 52.3, size: 7, rotate: 45}
  - {part: cheek, shape: circle, colour: yellow, x: 33.7, y: 46, size: 10.5, mirror: 39}
  - {part: whisker, shape: triangle, colour: blue, x: 22.5, y: 47, size: 5, height: 17, rotate: 84, mirror: 39}
  - {part: nose, shape: triangle, colour: blue, x: 39, y: 41, size: 11, height: 8, rotate: 180}
