name: {en: Wardrobe, cs: Skříň, ru: Шкаф}
category: furniture
shapes:
  - {part: leg, shape: triangle, colour: blue, points: [[8, 84], [22, 84], [9, 98]], mirror: 42}
  - {part: inside, shape: square, colour: blue, x: 59, y: 33, size: 34, repeat: {count: 2, dx: 0, dy: 34}}
  - {part: shut door, shape: square, colour: yellow, x: 25, y: 33, size: 34, repeat: {count: 2, dx: 0, dy: 34}}
  - {part: door panel, shape: square, colour: pink, x: 23.5, y: 33, size: 21, repeat: {count: 2, dx: 0, dy: 34}}
  - {part: cornice, shape: square, colour: blue, x: 12.25, y: 11.75, size: 8.5, repeat: {count: 8, dx: 8.5, dy: 0}}
  - {part: cornice end, shape: triangle, colour: blue, points: [[8, 7.5], [8, 16], [2, 7.5]]}
  - {part: open door, shape: square, colour: yellow, x: 84.5, y: 24.5, size: 17, repeat: {count: 4, dx: 0, dy: 17}}
  - {part: open door top, shape: triangle, colour: yellow, points: [[76, 16], [93, 16], [93, 7]]}
  - {part: open door bottom, shape: triangle, colour: yellow, points: [[76, 84], [93, 84], [93, 93]]}
  - {part: inlay, shape: triangle, colour: yellow, points: [[16.5, 33], [30.5, 33], [23.5, 24.5]], repeat: {count: 2, dx: 0, dy: 34}}
  - {part: inlay, shape: triangle, colour: yellow, points: [[16.5, 33], [30.5, 33], [23.5, 41.5]], repeat: {count: 2, dx: 0, dy: 34}}
  - {part: knob, shape: circle, colour: pink, x: 37.5, y: 50, size: 7}
  - {part: knob, shape: circle, colour: pink, x: 88, y: 50, size: 7}
  - {part: hook, shape: circle, colour: yellow, x: 59, y: 20, size: 4.5}
  - {part: hanger, shape: triangle, colour: yellow, points: [[59, 22], [47, 28.5], [71, 28.5]]}
  - {part: dress, shape: triangle, colour: pink, points: [[59, 33], [44, 67], [74, 67]]}
  - {part: sleeve, shape: triangle, colour: yellow, points: [[52, 29], [52, 37], [44, 41]], mirror: 59}
  - {part: bodice, shape: square, colour: yellow, x: 59, y: 36, size: 14}
  - {part: button, shape: circle, colour: pink, x: 59, y: 33, size: 4, repeat: {count: 2, dx: 0, dy: 6}}
  - {part: pocket, shape: circle, colour: yellow, x: 59, y: 58, size: 8}
  - {part: hem, shape: triangle, colour: yellow, points: [[44, 67], [50, 67], [47, 72]], repeat: {count: 5, dx: 6, dy: 0}}
  - {part: shoe, shape: triangle, colour: yellow, points: [[57.5, 75], [57.5, 82.5], [46, 82.5]], mirror: 59}
