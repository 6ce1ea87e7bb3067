name: {en: Bed, cs: Postel, ru: Кровать}
category: furniture
shapes:
  - {part: head post, shape: square, colour: blue, x: 7, y: 48, size: 9, repeat: {count: 5, dx: 0, dy: 9}}
  - {part: foot post, shape: square, colour: blue, x: 93, y: 66, size: 9, repeat: {count: 3, dx: 0, dy: 9}}
  - {part: leg, shape: triangle, colour: blue, x: 7, y: 93, size: 9, height: 9, rotate: 180, mirror: true}
  - {part: post knob, shape: circle, colour: yellow, x: 7, y: 38.2, size: 11}
  - {part: post knob, shape: circle, colour: yellow, x: 93, y: 56.2, size: 11}
  - {part: curtain, shape: triangle, colour: yellow, points: [[49, 3], [49, 36], [37, 3]], mirror: 63}
  - {part: window, shape: square, colour: blue, x: 56, y: 11, size: 14, repeat: {count: 2, dx: 14, dy: 0}}
  - {part: window, shape: square, colour: blue, x: 56, y: 25, size: 14, repeat: {count: 2, dx: 14, dy: 0}}
  - {part: moon, shape: circle, colour: yellow, x: 70, y: 11, size: 9, lock: true}
  - {part: bed rail, shape: square, colour: blue, x: 17.92, y: 82.4, size: 12.83, repeat: {count: 6, dx: 12.83, dy: 0}}
  - {part: pillow, shape: square, colour: yellow, x: 25, y: 62.5, size: 27}
  - {part: face, shape: circle, colour: pink, x: 28, y: 60, size: 19}
  - {part: nightcap, shape: triangle, colour: blue, x: 24.6, y: 46.6, size: 17, height: 15, rotate: -15}
  - {part: bobble, shape: circle, colour: yellow, x: 22.5, y: 38, size: 6}
  - {part: eye, shape: circle, colour: blue, x: 25, y: 60.5, size: 4}
  - {part: eye, shape: circle, colour: blue, x: 32.5, y: 58.5, size: 4}
  - {part: smile, shape: triangle, colour: yellow, x: 29.8, y: 65.2, size: 7.5, height: 4.6, rotate: 165}
  - {part: quilt, shape: square, colour: pink, x: 44.75, y: 57.25, size: 12.5, repeat: {count: 2, dx: 25, dy: 0}}
  - {part: quilt, shape: square, colour: yellow, x: 57.25, y: 57.25, size: 12.5, repeat: {count: 2, dx: 25, dy: 0}}
  - {part: quilt, shape: square, colour: yellow, x: 44.75, y: 69.75, size: 12.5, repeat: {count: 2, dx: 25, dy: 0}}
  - {part: quilt, shape: square, colour: pink, x: 57.25, y: 69.75, size: 12.5, repeat: {count: 2, dx: 25, dy: 0}}
