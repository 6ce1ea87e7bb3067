name: {en: Submarine, cs: Ponorka, ru: Подводная лодка}
category: sea
shapes:
  - {part: propeller, shape: triangle, colour: pink, points: [[11, 56], [1, 41], [1, 54]]}
  - {part: propeller, shape: triangle, colour: pink, points: [[11, 56], [1, 71], [1, 58]]}
  - {part: stern, shape: triangle, colour: yellow, points: [[8, 56], [23, 46], [23, 66]]}
  - {part: bow, shape: circle, colour: yellow, x: 79, y: 56, size: 38}
  - {part: hull, shape: circle, colour: yellow, x: 39, y: 56, size: 38}
  - {part: hull, shape: square, colour: yellow, x: 59, y: 56, size: 38}
  - {part: tower, shape: square, colour: yellow, x: 59, y: 28, size: 18}
  - {part: periscope, shape: square, colour: blue, x: 59, y: 15.5, size: 7}
  - {part: periscope, shape: square, colour: blue, x: 59, y: 8.5, size: 7}
  - {part: lens, shape: triangle, colour: pink, points: [[62.5, 8.5], [72, 2.5], [72, 14.5]]}
  - {part: porthole, shape: circle, colour: blue, x: 31, y: 56, size: 12, repeat: {count: 2, dx: 57, dy: 0}}
  - {part: window, shape: circle, colour: pink, x: 59, y: 56, size: 22}
  - {part: glass, shape: circle, colour: blue, x: 59, y: 56, size: 13}
  - {part: light, shape: square, colour: pink, x: 59, y: 28, size: 7.5, rotate: 45}
  - {part: bubble, shape: circle, colour: yellow, x: 12, y: 29, size: 8}
  - {part: bubble, shape: circle, colour: pink, x: 21, y: 18, size: 11}
  - {part: weed, shape: triangle, colour: yellow, points: [[6, 99], [14, 99], [3, 79]], mirror: 14}
