name: {en: Chest of drawers, cs: Komoda, ru: Комод}
category: furniture
shapes:
  - {part: leg, shape: triangle, colour: blue, points: [[17, 89], [30, 89], [13, 99]], mirror: true}
  - {part: chest, shape: square, colour: blue, x: 50, y: 57, size: 68}
  - {part: drawer, shape: square, colour: pink, x: 26.75, y: 36.5, size: 15.5, repeat: {count: 4, dx: 15.5, dy: 0}}
  - {part: knob, shape: circle, colour: yellow, x: 34.5, y: 36.5, size: 8, mirror: true}
  - {part: drawer, shape: square, colour: pink, x: 26.75, y: 57, size: 15.5, repeat: {count: 4, dx: 15.5, dy: 0}}
  - {part: knob, shape: circle, colour: yellow, x: 34.5, y: 57, size: 8, mirror: true}
  - {part: drawer, shape: square, colour: pink, x: 26.75, y: 77.5, size: 15.5, repeat: {count: 4, dx: 15.5, dy: 0}}
  - {part: knob, shape: circle, colour: yellow, x: 34.5, y: 77.5, size: 8, mirror: true}
  - {part: lamp base, shape: circle, colour: blue, x: 27, y: 17.7, size: 10.5}
  - {part: lampshade, shape: triangle, colour: yellow, x: 27, y: 7.5, size: 24, height: 13}
  - {part: toy boat, shape: triangle, colour: pink, x: 51, y: 20, size: 19, height: 6, rotate: 180}
  - {part: sail, shape: triangle, colour: yellow, points: [[48, 5], [48, 16.5], [58, 16.5]]}
  - {part: toy block, shape: square, colour: yellow, x: 67.5, y: 11.75, size: 7.5, repeat: {count: 2, dx: 0, dy: 7.5}}
  - {part: block roof, shape: triangle, colour: pink, x: 67.5, y: 4.75, size: 9, height: 6.5}
  - {part: ball, shape: circle, colour: blue, x: 78, y: 18.2, size: 9.5}
