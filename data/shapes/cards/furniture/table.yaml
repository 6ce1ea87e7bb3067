name: {en: Table, cs: Stůl, ru: Стол}
category: furniture
shapes:
  - {part: back leg, shape: triangle, colour: pink, points: [[27, 58], [37, 58], [30, 89]], mirror: true}
  - {part: front leg, shape: triangle, colour: blue, points: [[9, 58], [23, 58], [11, 98]], mirror: true}
  - {part: cloth scallop, shape: circle, colour: yellow, x: 9.2, y: 56.2, size: 10.2, repeat: {count: 9, dx: 10.2, dy: 0}}
  - {part: table top, shape: square, colour: pink, x: 9.2, y: 47.6, size: 10.2, repeat: {count: 9, dx: 10.2, dy: 0}}
  - {part: stem, shape: triangle, colour: blue, x: 26, y: 23.5, size: 5, height: 17}
  - {part: leaf, shape: triangle, colour: blue, points: [[23.5, 30.3], [12, 20], [14, 28]], mirror: 26}
  - {part: vase, shape: square, colour: yellow, x: 26, y: 36.5, size: 12}
  - {part: petal, shape: circle, colour: yellow, x: 26, y: 5.3, size: 7.5, ring: {count: 5, x: 26, y: 11.5}}
  - {part: flower heart, shape: circle, colour: blue, x: 26, y: 11.5, size: 6.5}
  - {part: plum, shape: circle, colour: blue, x: 65, y: 16.5, size: 12}
  - {part: apple, shape: circle, colour: pink, x: 58.5, y: 25, size: 12.5}
  - {part: apple, shape: circle, colour: pink, x: 71.5, y: 25, size: 12.5}
  - {part: bowl foot, shape: triangle, colour: yellow, x: 65, y: 38, size: 20, height: 9}
  - {part: bowl, shape: triangle, colour: yellow, x: 65, y: 34.5, size: 42, height: 11, rotate: 180}
