name: {en: Lion, cs: Lev, ru: Лев}
category: mammals
shapes:
  - {part: rump, shape: circle, colour: yellow, x: 75, y: 69, size: 27}
  - {part: body, shape: square, colour: yellow, x: 54.5, y: 69, size: 26}
  - {part: tail, shape: square, colour: yellow, x: 88.22, y: 59.89, size: 5, rotate: 50}
  - {part: tail, shape: square, colour: yellow, x: 91.38, y: 56.12, size: 5, rotate: 30}
  - {part: tail, shape: square, colour: yellow, x: 92.85, y: 51.47, size: 5, rotate: 5}
  - {part: tail, shape: square, colour: yellow, x: 92.63, y: 46.51, size: 5, rotate: 80}
  - {part: tail tuft, shape: triangle, colour: pink, x: 91.75, y: 37.7, size: 11, height: 12, rotate: -10}
  - {part: leg, shape: square, colour: yellow, x: 44.25, y: 86.3, size: 8.5}
  - {part: paw, shape: square, colour: blue, x: 43.25, y: 94.8, size: 8.5}
  - {part: leg, shape: square, colour: yellow, x: 55.5, y: 86.3, size: 8.5}
  - {part: paw, shape: square, colour: blue, x: 54.5, y: 94.8, size: 8.5}
  - {part: leg, shape: square, colour: yellow, x: 70.5, y: 86.3, size: 8.5}
  - {part: paw, shape: square, colour: blue, x: 69.5, y: 94.8, size: 8.5}
  - {part: leg, shape: square, colour: yellow, x: 81, y: 86.3, size: 8.5}
  - {part: paw, shape: square, colour: blue, x: 80, y: 94.8, size: 8.5}
  - {part: mane, shape: triangle, colour: pink, x: 39, y: 6.5, size: 11.8, height: 11.6, ring: {count: 14, x: 39, y: 38}}
  - {part: mane, shape: circle, colour: pink, x: 39, y: 38, size: 53}
  - {part: ear, shape: circle, colour: yellow, x: 25, y: 21.5, size: 12, mirror: 39}
  - {part: inner ear, shape: circle, colour: pink, x: 24.5, y: 21, size: 6, mirror: 39}
  - {part: head, shape: circle, colour: yellow, x: 39, y: 39, size: 40, lock: true}
  - {part: eye, shape: circle, colour: blue, x: 31, y: 33, size: 5.5, mirror: 39}
  - {part: tongue, shape: square, colour: pink, x: 39, y: 52.5, size: 6, rotate: 45}
  - {part: cheek, shape: circle, colour: yellow, x: 33.7, y: 46, size: 10.5, mirror: 39}
  - {part: whisker, shape: triangle, colour: blue, x: 23, y: 43, size: 4, height: 16, rotate: 98, mirror: 39}
  - {part: whisker, shape: triangle, colour: blue, x: 23.5, y: 50, size: 4, height: 16, rotate: 72, mirror: 39}
  - {part: nose, shape: triangle, colour: blue, x: 39, y: 41, size: 11, height: 8, rotate: 180}
