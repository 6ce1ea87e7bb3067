name: {en: Scarecrow, cs: Strašák, ru: Пугало}
category: farm
shapes:
  - {part: pole, shape: square, colour: yellow, x: 50, y: 74, size: 10, repeat: {count: 2, dx: 0, dy: 10}}
  - {part: pole, shape: square, colour: yellow, x: 50, y: 94, size: 10}
  - {part: straw, shape: triangle, colour: yellow, points: [[14, 48], [0.5, 38], [0.5, 47]], mirror: true}
  - {part: straw, shape: triangle, colour: yellow, points: [[14, 50], [1, 52], [6, 61]], mirror: true}
  - {part: sleeve, shape: square, colour: blue, x: 31, y: 49, size: 12, mirror: true}
  - {part: sleeve, shape: square, colour: pink, x: 19, y: 49, size: 12, mirror: true}
  - {part: coat, shape: square, colour: blue, x: 50, y: 56, size: 26}
  - {part: rags, shape: triangle, colour: yellow, points: [[36.3, 69], [44.8, 69], [33, 82]], mirror: true}
  - {part: head, shape: circle, colour: yellow, x: 50, y: 30, size: 28}
  - {part: hat, shape: triangle, colour: pink, points: [[24, 23], [75, 17], [47, 0.5]]}
  - {part: eye, shape: circle, colour: blue, x: 44, y: 28, size: 6, mirror: true}
  - {part: nose, shape: circle, colour: pink, x: 50, y: 36, size: 7}
  - {part: patch, shape: square, colour: pink, x: 56, y: 61, size: 8, rotate: 15}
  - {part: button, shape: circle, colour: yellow, x: 44, y: 52, size: 6}
  - {part: button, shape: circle, colour: pink, x: 44, y: 61, size: 6}
