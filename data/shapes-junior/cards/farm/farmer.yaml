name: {en: Farmer, cs: Farmář, ru: Фермер}
category: farm
shapes:
  - {part: boot, shape: square, colour: yellow, x: 31, y: 90.5, size: 12, mirror: 38}
  - {part: leg, shape: square, colour: blue, x: 31, y: 78.5, size: 12, mirror: 38}
  - {part: arm, shape: triangle, colour: pink, points: [[25, 47], [25, 60], [6, 70]]}
  - {part: arm, shape: triangle, colour: pink, points: [[51, 47], [51, 60], [76, 61]]}
  - {part: dungarees, shape: square, colour: blue, x: 38, y: 59.5, size: 26}
  - {part: pocket, shape: square, colour: pink, x: 38, y: 60, size: 10}
  - {part: head, shape: circle, colour: pink, x: 38, y: 32, size: 31}
  - {part: brim, shape: triangle, colour: yellow, points: [[6, 24], [70, 24], [38, 12]]}
  - {part: eye, shape: circle, colour: blue, x: 32, y: 30, size: 6, mirror: 38}
  - {part: smile, shape: triangle, colour: yellow, x: 38, y: 39.5, size: 14, height: 6.5, rotate: 180}
  - {part: handle, shape: triangle, colour: yellow, points: [[78, 44], [86, 44], [82, 96.5]]}
  - {part: fork, shape: square, colour: blue, x: 73, y: 40, size: 9, repeat: {count: 3, dx: 9, dy: 0}}
  - {part: prong, shape: triangle, colour: blue, x: 73, y: 24, size: 8, height: 23, repeat: {count: 3, dx: 9, dy: 0}}
  - {part: hand, shape: circle, colour: pink, x: 77, y: 60, size: 10}
  - {part: hat, shape: square, colour: yellow, x: 38, y: 13, size: 17}
