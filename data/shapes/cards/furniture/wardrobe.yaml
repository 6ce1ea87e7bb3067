name: {en: Wardrobe, cs: Skříň, ru: Шкаф}
category: furniture
shapes:
  - {part: leg, shape: triangle, colour: blue, points: [[22, 84], [35, 84], [23, 98]], mirror: true}
  - {part: inside, shape: square, colour: blue, x: 50, y: 41, size: 56}
  - {part: drawer, shape: square, colour: pink, x: 29, y: 76.5, size: 14, repeat: {count: 4, dx: 14, dy: 0}}
  - {part: drawer knob, shape: circle, colour: yellow, x: 36, y: 76.5, size: 7, mirror: true}
  - {part: cornice, shape: square, colour: blue, x: 22, y: 8.5, size: 8, repeat: {count: 8, dx: 8, dy: 0}}
  - {part: door, shape: triangle, colour: yellow, points: [[21.5, 13], [3, 19], [21.5, 48]], mirror: true}
  - {part: door, shape: triangle, colour: yellow, points: [[3, 19], [21.5, 48], [3, 55]], mirror: true}
  - {part: door, shape: triangle, colour: yellow, points: [[21.5, 48], [3, 55], [21.5, 83]], mirror: true}
  - {part: door, shape: triangle, colour: yellow, points: [[3, 55], [21.5, 83], [3, 90]], mirror: true}
  - {part: door knob, shape: circle, colour: pink, x: 8, y: 52, size: 7, mirror: true}
  - {part: hanger, shape: triangle, colour: yellow, x: 36.5, y: 17.8, size: 19, height: 8.4, mirror: true}
  - {part: dress, shape: triangle, colour: pink, x: 36.5, y: 41.5, size: 25, height: 29}
  - {part: bodice, shape: triangle, colour: yellow, x: 36.5, y: 28.5, size: 21, height: 12, rotate: 180}
  - {part: dress dot, shape: circle, colour: yellow, x: 32, y: 51.5, size: 4.5, mirror: 36.5}
  - {part: dress dot, shape: circle, colour: yellow, x: 36.5, y: 44, size: 4.5}
  - {part: sleeve, shape: triangle, colour: yellow, points: [[57, 23], [50.5, 32], [57, 35]], mirror: 63.5}
  - {part: shirt, shape: square, colour: pink, x: 63.5, y: 29.5, size: 13}
  - {part: shirt button, shape: circle, colour: yellow, x: 63.5, y: 26.7, size: 4, repeat: {count: 2, dx: 0, dy: 5.6}}
  - {part: trouser leg, shape: triangle, colour: yellow, points: [[57, 36], [63.5, 36], [57, 55]], mirror: 63.5}
  - {part: shoe box, shape: square, colour: yellow, x: 58.5, y: 63.5, size: 9, repeat: {count: 2, dx: 10, dy: 0}}
  - {part: shoe, shape: triangle, colour: yellow, points: [[26, 68], [35, 68], [34, 61]], mirror: 36.5}
  - {part: brooch, shape: circle, colour: pink, x: 36.5, y: 26.5, size: 4.5}
