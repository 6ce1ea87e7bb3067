name: {en: Tulip, cs: Tulipán, ru: Тюльпан}
category: plants
shapes:
  - {part: leaf, shape: triangle, colour: blue, points: [[46, 89], [3, 54], [13, 80]], mirror: true}
  - {part: leaf, shape: triangle, colour: blue, points: [[46, 82], [14, 40], [36, 53]], mirror: true}
  - {part: stem, shape: square, colour: blue, x: 50, y: 58.4, size: 6.8, repeat: {count: 5, dx: 0, dy: 6.8}}
  - {part: cup, shape: circle, colour: pink, x: 50, y: 34.5, size: 41}
  - {part: petal, shape: triangle, colour: pink, points: [[29, 3], [29.5, 32], [63, 32]], mirror: true}
  - {part: middle petal, shape: triangle, colour: yellow, x: 50, y: 16.5, size: 28, height: 31}
  - {part: flower bed, shape: square, colour: blue, x: 14, y: 93.5, size: 9, repeat: {count: 5, dx: 18, dy: 0}}
  - {part: flower bed, shape: square, colour: yellow, x: 23, y: 93.5, size: 9, mirror: true}
  - {part: flower bed, shape: square, colour: pink, x: 41, y: 93.5, size: 9, mirror: true}
  - {part: ladybird head, shape: circle, colour: blue, x: 85, y: 40, size: 7.5}
  - {part: ladybird, shape: circle, colour: pink, x: 78.5, y: 46, size: 15}
  - {part: ladybird spot, shape: circle, colour: blue, x: 77.5, y: 42.2, size: 4}
  - {part: ladybird spot, shape: circle, colour: blue, x: 82, y: 47.3, size: 4}
  - {part: ladybird spot, shape: circle, colour: blue, x: 75.5, y: 48.5, size: 4}
