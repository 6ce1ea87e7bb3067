name: {en: Balloons, cs: Balonky, ru: Шарики}
category: toys
shapes:
  - {part: string, shape: triangle, colour: yellow, points: [[24, 55], [45, 89], [52, 86]], mirror: true}
  - {part: string, shape: triangle, colour: yellow, points: [[50, 44], [46.5, 88], [53.5, 88]]}
  - {part: knot, shape: triangle, colour: pink, x: 23, y: 56, size: 10, height: 9, rotate: -25}
  - {part: knot, shape: triangle, colour: blue, x: 77, y: 56, size: 10, height: 9, rotate: 25}
  - {part: knot, shape: triangle, colour: blue, x: 50, y: 43, size: 10, height: 9}
  - {part: balloon, shape: circle, colour: pink, x: 17, y: 38, size: 32}
  - {part: balloon, shape: circle, colour: blue, x: 83, y: 38, size: 32}
  - {part: balloon, shape: circle, colour: blue, x: 50, y: 21, size: 40}
  - {part: shine, shape: circle, colour: yellow, x: 11, y: 31, size: 7}
  - {part: shine, shape: circle, colour: yellow, x: 77, y: 31, size: 7}
  - {part: shine, shape: circle, colour: pink, x: 41, y: 12, size: 9}
  - {part: bow, shape: square, colour: pink, x: 42, y: 91, size: 10, rotate: 45, mirror: true}
  - {part: knot, shape: circle, colour: blue, x: 50, y: 90, size: 9}
  - {part: confetti, shape: circle, colour: blue, x: 10, y: 70, size: 7, mirror: true}
  - {part: confetti, shape: square, colour: blue, x: 21, y: 82, size: 6, rotate: 45, mirror: true}
  - {part: confetti, shape: circle, colour: pink, x: 14, y: 10, size: 7, mirror: true}
