name: {en: Hen, cs: Slepice, ru: Курица}
category: farm
shapes:
  - {part: tail, shape: triangle, colour: blue, points: [[68, 49], [68, 17], [82, 21]]}
  - {part: tail, shape: triangle, colour: blue, points: [[70, 53], [84, 23], [95, 33]]}
  - {part: tail, shape: triangle, colour: blue, points: [[72, 57], [96, 36], [99, 51]]}
  - {part: comb, shape: triangle, colour: pink, points: [[20, 23], [28, 18], [16, 9]]}
  - {part: comb, shape: triangle, colour: pink, points: [[24, 19], [34, 19], [29, 5]]}
  - {part: comb, shape: triangle, colour: pink, points: [[31, 18], [39, 23], [42, 9]]}
  - {part: body, shape: circle, colour: blue, x: 50, y: 59, size: 54}
  - {part: beak, shape: triangle, colour: yellow, points: [[19, 25], [19, 36], [5, 31]]}
  - {part: wattle, shape: circle, colour: pink, x: 18, y: 41, size: 9}
  - {part: head, shape: circle, colour: blue, x: 29, y: 31, size: 26}
  - {part: eye, shape: circle, colour: yellow, x: 27, y: 29, size: 12}
  - {part: wing, shape: triangle, colour: yellow, points: [[40, 45], [70, 45], [56, 65]]}
  - {part: straw, shape: triangle, colour: blue, points: [[22, 81], [22, 95], [5, 75]], mirror: true}
  - {part: pupil, shape: circle, colour: blue, x: 26, y: 29, size: 6}
  - {part: egg, shape: circle, colour: yellow, x: 41, y: 76, size: 14, mirror: 48.5}
  - {part: nest, shape: square, colour: yellow, x: 29, y: 88, size: 14, mirror: true}
  - {part: nest, shape: square, colour: blue, x: 43, y: 88, size: 14, mirror: true}
