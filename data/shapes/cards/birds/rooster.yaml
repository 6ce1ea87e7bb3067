name: {en: Rooster, cs: Kohout, ru: Петух}
category: birds
shapes:
  - {part: wall, shape: square, colour: blue, x: 37, y: 93.5, size: 10, repeat: {count: 3, dx: 20, dy: 0}}
  - {part: wall, shape: square, colour: yellow, x: 47, y: 93.5, size: 10, repeat: {count: 2, dx: 20, dy: 0}}
  - {part: tail feather, shape: triangle, colour: pink, points: [[9.06, 61.75], [13.9, 73.73], [43, 55]]}
  - {part: tail feather, shape: triangle, colour: blue, points: [[4.14, 46.91], [3.88, 61.73], [43, 55]]}
  - {part: tail feather, shape: triangle, colour: pink, points: [[7.88, 30.63], [1.39, 45.21], [43, 55]]}
  - {part: tail feather, shape: triangle, colour: blue, points: [[17.48, 14.54], [4.42, 26.72], [43, 55]]}
  - {part: tail feather, shape: triangle, colour: pink, points: [[35.32, 7.78], [18.53, 13.89], [43, 55]]}
  - {part: leg, shape: triangle, colour: yellow, points: [[53.24, 72.23], [46.76, 71.77], [49, 86]]}
  - {part: leg, shape: triangle, colour: yellow, points: [[66.24, 71.77], [59.76, 72.23], [64, 86]]}
  - {part: foot, shape: triangle, colour: pink, points: [[43, 88.3], [49, 82.5], [57, 88.3]], repeat: {count: 2, dx: 15, dy: 0}}
  - {part: body, shape: circle, colour: pink, x: 57, y: 54, size: 41}
  - {part: neck feather, shape: triangle, colour: yellow, points: [[52.54, 40.84], [62.78, 47.48], [74, 19]]}
  - {part: neck feather, shape: triangle, colour: pink, points: [[62.78, 47.48], [74.8, 49.6], [74, 19]]}
  - {part: neck feather, shape: triangle, colour: yellow, points: [[74.8, 49.6], [86.69, 46.86], [74, 19]]}
  - {part: comb, shape: circle, colour: pink, x: 61.94, y: 14.26, size: 12}
  - {part: comb, shape: circle, colour: pink, x: 69.51, y: 8.96, size: 12, lock: true}
  - {part: comb, shape: circle, colour: pink, x: 78.71, y: 9.76, size: 12}
  - {part: wattle, shape: circle, colour: pink, x: 83.5, y: 32, size: 9}
  - {part: beak, shape: triangle, colour: pink, points: [[82, 15.5], [97, 16], [83, 23]]}
  - {part: beak, shape: triangle, colour: pink, points: [[83, 22.5], [95, 25.5], [82, 28]]}
  - {part: head, shape: circle, colour: yellow, x: 73, y: 22, size: 21}
  - {part: eye, shape: circle, colour: blue, x: 75, y: 20.5, size: 7.5}
  - {part: wing, shape: triangle, colour: blue, points: [[68, 58], [40, 50], [52, 69]]}
  - {part: wing spot, shape: circle, colour: yellow, x: 53, y: 60, size: 7}
