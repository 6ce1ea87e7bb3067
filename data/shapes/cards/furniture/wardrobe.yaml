name: {en: Wardrobe, cs: Skříň, ru: Шкаф}
category: furniture
shapes:
  - {part: leg, shape: triangle, colour: blue, points: [[18, 90], [34, 90], [22, 99]], mirror: true}
  - {part: door, shape: triangle, colour: yellow, points: [[1, 46], [1, 4], [16, 13]], mirror: true}
  - {part: door, shape: triangle, colour: yellow, points: [[1, 46], [16, 13], [16, 79]], mirror: true}
  - {part: door, shape: triangle, colour: yellow, points: [[1, 46], [16, 79], [1, 88]], mirror: true}
  - {part: door knob, shape: circle, colour: pink, x: 7.5, y: 46, size: 7, mirror: true}
  - {part: crest, shape: triangle, colour: pink, points: [[16, 8], [84, 8], [50, 1]]}
  - {part: top, shape: square, colour: blue, x: 22.8, y: 14.8, size: 13.6, repeat: {count: 5, dx: 13.6, dy: 0}}
  - {part: drawer, shape: square, colour: blue, x: 24.5, y: 81.5, size: 17, repeat: {count: 4, dx: 17, dy: 0}}
  - {part: drawer knob, shape: circle, colour: yellow, x: 33, y: 81.5, size: 7.5, mirror: true}
  - {part: hanger, shape: triangle, colour: yellow, points: [[26.5, 27], [48.5, 27], [37.5, 19.3]]}
  - {part: hanger, shape: triangle, colour: yellow, points: [[60, 27], [80, 27], [70, 19.3]]}
  - {part: sleeve, shape: square, colour: pink, x: 24.8, y: 34, size: 10, rotate: 45, mirror: 37.5}
  - {part: shirt, shape: square, colour: pink, x: 37.5, y: 38.2, size: 22}
  - {part: shirt neck, shape: triangle, colour: yellow, points: [[32, 27.2], [43, 27.2], [37.5, 33]]}
  - {part: shirt stripe, shape: triangle, colour: yellow, points: [[29, 47], [37.5, 47], [33.25, 38.5]], repeat: {count: 2, dx: 8.5, dy: 0}}
  - {part: trouser leg, shape: triangle, colour: blue, points: [[61, 36], [70, 36], [67.5, 69]], mirror: 70}
  - {part: trouser leg, shape: triangle, colour: blue, points: [[61, 36], [67.5, 69], [58.5, 69]], mirror: 70}
  - {part: belt, shape: square, colour: pink, x: 65.5, y: 31.5, size: 9}
  - {part: belt, shape: square, colour: yellow, x: 74.5, y: 31.5, size: 9}
  - {part: boot, shape: square, colour: yellow, x: 25, y: 68, size: 10, repeat: {count: 2, dx: 19, dy: 0}}
  - {part: boot toe, shape: triangle, colour: yellow, points: [[30, 65], [30, 73], [37.5, 73]], repeat: {count: 2, dx: 19, dy: 0}}
