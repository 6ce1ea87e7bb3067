name: {en: Wheelbarrow, cs: Kolečko, ru: Тачка}
category: farm
shapes:
  - {part: apple, shape: circle, colour: pink, x: 23, y: 40, size: 17}
  - {part: cabbage, shape: circle, colour: pink, x: 66, y: 38, size: 20}
  - {part: pumpkin, shape: circle, colour: yellow, x: 44, y: 33, size: 30}
  - {part: stalk, shape: triangle, colour: blue, points: [[40, 20], [48, 20], [49, 8]]}
  - {part: leaf, shape: triangle, colour: blue, points: [[62, 30], [70, 30], [70, 18]]}
  - {part: tub, shape: square, colour: blue, x: 37, y: 58, size: 22, repeat: {count: 2, dx: 22, dy: 0}}
  - {part: tub, shape: triangle, colour: blue, points: [[26, 47], [26, 69], [4, 47]]}
  - {part: tub, shape: triangle, colour: blue, points: [[70, 47], [70, 69], [77, 47]]}
  - {part: handle, shape: square, colour: blue, x: 80, y: 49, size: 7, rotate: -25}
  - {part: handle, shape: square, colour: blue, x: 86.4, y: 46, size: 7, rotate: -25}
  - {part: grip, shape: square, colour: pink, x: 92.8, y: 43, size: 7, rotate: -25}
  - {part: leg, shape: square, colour: yellow, x: 66, y: 73, size: 8, repeat: {count: 2, dx: 0, dy: 8}}
  - {part: foot, shape: square, colour: pink, x: 66, y: 89, size: 8}
  - {part: wheel, shape: circle, colour: yellow, x: 26, y: 79, size: 28}
  - {part: hub, shape: circle, colour: blue, x: 26, y: 79, size: 11}
  - {part: grass, shape: triangle, colour: yellow, points: [[78, 93], [87, 93], [76, 79]], mirror: 87}
