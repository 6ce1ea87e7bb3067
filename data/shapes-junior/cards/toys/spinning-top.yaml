name: {en: Spinning top, cs: Káča, ru: Юла}
category: toys
shapes:
  - {part: knob, shape: circle, colour: pink, x: 50, y: 9, size: 13}
  - {part: handle, shape: square, colour: yellow, x: 50, y: 19.5, size: 9}
  - {part: dome, shape: triangle, colour: blue, points: [[50, 24], [11, 46], [37, 46]], mirror: true}
  - {part: dome, shape: triangle, colour: yellow, points: [[50, 24], [37, 46], [63, 46]]}
  - {part: cone, shape: triangle, colour: blue, points: [[50, 98], [11, 61.6], [37, 61.6]], mirror: true}
  - {part: cone, shape: triangle, colour: yellow, points: [[50, 98], [37, 61.6], [63, 61.6]]}
  - {part: band, shape: square, colour: pink, x: 18.8, y: 53.8, size: 15.6, mirror: true}
  - {part: band, shape: square, colour: blue, x: 34.4, y: 53.8, size: 15.6, mirror: true}
  - {part: band, shape: square, colour: blue, x: 50, y: 53.8, size: 15.6}
  - {part: whirl, shape: triangle, colour: blue, points: [[5, 72], [11, 67], [28, 90]], mirror: true}
  - {part: whirl, shape: triangle, colour: pink, points: [[4, 35], [9, 41], [26, 21]], mirror: true}
  - {part: dot, shape: circle, colour: yellow, x: 18.8, y: 53.8, size: 8, mirror: true}
  - {part: dot, shape: circle, colour: pink, x: 34.4, y: 53.8, size: 8, mirror: true}
