name: {en: Plate, cs: Talíř, ru: Тарелка}
category: dishes
shapes:
  - {part: plate, shape: circle, colour: pink, x: 50, y: 53, size: 68}
  - {part: plate well, shape: circle, colour: yellow, x: 50, y: 53, size: 42}
  - {part: rim pattern, shape: triangle, colour: blue, x: 50, y: 25.5, size: 8.5, height: 8, rotate: 180, ring: {count: 8, x: 50, y: 53}}
  - {part: rim pattern, shape: triangle, colour: yellow, x: 60.52, y: 27.59, size: 8.5, height: 8, rotate: 22.5, ring: {count: 8, x: 50, y: 53}}
  - {part: flower, shape: square, colour: pink, x: 50, y: 53, size: 13}
  - {part: petal, shape: triangle, colour: pink, x: 50, y: 41.5, size: 13, height: 10, ring: {count: 4, x: 50, y: 53}}
  - {part: flower heart, shape: circle, colour: yellow, x: 50, y: 53, size: 7}
  - {part: tine, shape: triangle, colour: blue, x: 3.9, y: 16, size: 5.8, height: 20, repeat: {count: 3, dx: 5.8, dy: 0}}
  - {part: fork head, shape: triangle, colour: blue, x: 9.7, y: 33, size: 17, height: 14, rotate: 180}
  - {part: spoon neck, shape: triangle, colour: pink, x: 90, y: 31, size: 14, height: 18, rotate: 180}
  - {part: spoon, shape: circle, colour: pink, x: 89.5, y: 17, size: 19}
  - {part: handle, shape: square, colour: blue, x: 9.7, y: 40, size: 6.4, repeat: {count: 7, dx: 0, dy: 6.4}, mirror: true}
  - {part: handle band, shape: square, colour: yellow, x: 9.7, y: 84.8, size: 6.4, mirror: true}
  - {part: handle end, shape: circle, colour: pink, x: 9.7, y: 92, size: 8.5, mirror: true}
