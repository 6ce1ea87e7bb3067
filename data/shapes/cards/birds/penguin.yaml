name: {en: Penguin, cs: Tučňák, ru: Пингвин}
category: birds
shapes:
  - {part: ice, shape: square, colour: blue, x: 11, y: 93, size: 11.14, repeat: {count: 8, dx: 11.14, dy: 0}}
  - {part: flipper, shape: triangle, colour: blue, points: [[35, 41], [6, 72], [28, 63]]}
  - {part: flipper, shape: triangle, colour: blue, points: [[65, 44], [95, 31], [73, 62]]}
  - {part: body, shape: circle, colour: blue, x: 50, y: 62, size: 49}
  - {part: belly, shape: circle, colour: yellow, x: 50, y: 65.5, size: 35}
  - {part: head, shape: circle, colour: blue, x: 50, y: 23, size: 38}
  - {part: face, shape: circle, colour: yellow, x: 43, y: 22, size: 14, mirror: true}
  - {part: eye, shape: circle, colour: blue, x: 44, y: 22, size: 5.5, mirror: true}
  - {part: beak, shape: triangle, colour: pink, points: [[44, 27.5], [56, 27.5], [50, 36]], lock: true}
  - {part: scarf, shape: square, colour: pink, x: 35, y: 42.5, size: 7.5, repeat: {count: 3, dx: 15, dy: 0}}
  - {part: scarf, shape: square, colour: yellow, x: 42.5, y: 42.5, size: 7.5, repeat: {count: 2, dx: 15, dy: 0}}
  - {part: scarf, shape: square, colour: yellow, x: 27.7, y: 40.8, size: 7, rotate: 22}
  - {part: scarf, shape: square, colour: pink, x: 21.4, y: 37.3, size: 7, rotate: 35}
  - {part: foot, shape: triangle, colour: pink, points: [[42, 79], [27, 87.4], [47, 87.4]], mirror: true}
  - {part: ball, shape: circle, colour: pink, x: 90, y: 24, size: 15}
