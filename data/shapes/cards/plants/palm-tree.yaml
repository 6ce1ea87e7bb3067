name: {en: Palm tree, cs: Palma, ru: Пальма}
category: plants
shapes:
  - {part: sun, shape: circle, colour: yellow, x: 82, y: 71, size: 18}
  - {part: island, shape: square, colour: yellow, x: 23, y: 93, size: 10, repeat: {count: 5, dx: 10, dy: 0}}
  - {part: island, shape: triangle, colour: yellow, points: [[18, 88], [18, 98], [3, 98]]}
  - {part: island, shape: triangle, colour: yellow, points: [[68, 88], [68, 98], [92, 98]]}
  - {part: trunk, shape: square, colour: pink, x: 35.09, y: 83, size: 10, rotate: 1}
  - {part: trunk, shape: square, colour: pink, x: 35.59, y: 73.27, size: 9.5, rotate: 5}
  - {part: trunk, shape: square, colour: pink, x: 36.71, y: 64.09, size: 9, rotate: 9}
  - {part: trunk, shape: square, colour: pink, x: 38.37, y: 55.51, size: 8.5, rotate: 13}
  - {part: trunk, shape: square, colour: pink, x: 40.49, y: 47.54, size: 8, rotate: 17}
  - {part: trunk, shape: square, colour: pink, x: 43.01, y: 40.21, size: 7.5, rotate: 21}
  - {part: trunk, shape: square, colour: pink, x: 45.83, y: 33.54, size: 7, rotate: 25}
  - {part: frond, shape: triangle, colour: blue, points: [[48, 25], [11, 55], [19, 28]], mirror: 49}
  - {part: frond, shape: triangle, colour: blue, points: [[48, 25], [3, 23], [22, 10]], mirror: 49}
  - {part: frond, shape: triangle, colour: blue, points: [[48, 25], [24, 1], [44, 6]], mirror: 49}
  - {part: coconut, shape: circle, colour: yellow, x: 38, y: 33, size: 11}
  - {part: coconut, shape: circle, colour: yellow, x: 56.5, y: 33, size: 11}
  - {part: crown, shape: circle, colour: blue, x: 49, y: 25.5, size: 11}
  - {part: fallen coconut, shape: circle, colour: pink, x: 47, y: 83.5, size: 9}
  - {part: fallen coconut, shape: circle, colour: pink, x: 56.5, y: 83.5, size: 9}
  - {part: grass, shape: triangle, colour: pink, points: [[24.5, 88], [30, 88], [24, 75]]}
  - {part: grass, shape: triangle, colour: pink, points: [[19, 88], [24.5, 88], [15, 79]]}
