name: {en: Plate, cs: Talíř, ru: Тарелка}
category: dishes
shapes:
  - {part: plate, shape: circle, colour: pink, x: 50, y: 53, size: 68}
  - {part: plate well, shape: circle, colour: yellow, x: 50, y: 53, size: 42}
  - {part: rim pattern, shape: triangle, colour: blue, x: 50, y: 25.5, size: 10.5, height: 9, rotate: 180, ring: {count: 6, x: 50, y: 53}}
  - {part: rim pattern, shape: triangle, colour: yellow, x: 63.75, y: 29.18, size: 10.5, height: 9, rotate: 30, ring: {count: 6, x: 50, y: 53}}
  - {part: flower, shape: square, colour: pink, x: 50, y: 53, size: 13}
  - {part: petal, shape: triangle, colour: pink, x: 50, y: 41.5, size: 13, height: 10, ring: {count: 4, x: 50, y: 53}}
  - {part: flower heart, shape: circle, colour: yellow, x: 50, y: 53, size: 7}
  - {part: tine, shape: triangle, colour: blue, x: 3.9, y: 16, size: 5.8, height: 20, repeat: {count: 3, dx: 5.8, dy: 0}}
  - {part: fork head, shape: triangle, colour: blue, x: 9.7, y: 33, size: 17, height: 14, rotate: 180}
  - {part: spoon neck, shape: triangle, colour: pink, x: 90, y: 31, size: 14, height: 18, rotate: 180}
  - {part: spoon, shape: circle, colour: pink, x: 89.5, y: 17, size: 19}
  - {part: handle, shape: square, colour: blue, x: 9.7, y: 41, size: 8.6, repeat: {count: 5, dx: 0, dy: 8.6}, mirror: true}
  - {part: handle end, shape: square, colour: yellow, x: 9.7, y: 85, size: 10.6, mirror: true}
