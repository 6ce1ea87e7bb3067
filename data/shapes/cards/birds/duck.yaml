name: {en: Duck, cs: Kachna, ru: Утка}
category: birds
shapes:
  - {part: tail, shape: triangle, colour: yellow, points: [[82, 42], [54, 55], [65, 74]]}
  - {part: body, shape: circle, colour: yellow, x: 43, y: 66, size: 48}
  - {part: tuft, shape: triangle, colour: yellow, points: [[34.01, 12.73], [39.99, 13.27], [38, 2]]}
  - {part: tuft, shape: triangle, colour: yellow, points: [[38.76, 13.01], [43.24, 16.99], [49, 6]]}
  - {part: head, shape: circle, colour: yellow, x: 36, y: 27, size: 32}
  - {part: bill, shape: triangle, colour: pink, points: [[26, 32], [7, 33.5], [21, 39]]}
  - {part: bill, shape: triangle, colour: pink, points: [[22, 21.5], [2, 30], [27, 32]]}
  - {part: eye, shape: circle, colour: blue, x: 31, y: 22.5, size: 6}
  - {part: cheek, shape: circle, colour: pink, x: 38, y: 31, size: 7}
  - {part: collar, shape: square, colour: yellow, x: 29, y: 44.7, size: 7, rotate: 12}
  - {part: collar, shape: square, colour: pink, x: 36.3, y: 45.5, size: 7}
  - {part: collar, shape: square, colour: yellow, x: 43.6, y: 44.7, size: 7, rotate: -12}
  - {part: wing, shape: triangle, colour: blue, points: [[30, 60], [63, 58], [43, 76]]}
  - {part: wing spot, shape: circle, colour: pink, x: 44.5, y: 65.5, size: 7.5}
  - {part: duckling tail, shape: triangle, colour: yellow, points: [[99, 72], [89, 78], [93, 85]]}
  - {part: duckling, shape: circle, colour: yellow, x: 84, y: 83, size: 19}
  - {part: duckling bill, shape: triangle, colour: pink, points: [[77, 65], [68, 70], [77, 72]]}
  - {part: duckling head, shape: circle, colour: yellow, x: 82, y: 68, size: 14}
  - {part: duckling eye, shape: circle, colour: blue, x: 81, y: 67, size: 4}
  - {part: wave, shape: triangle, colour: blue, points: [[2, 94], [14, 80], [26, 94]], repeat: {count: 4, dx: 24, dy: 0}}
