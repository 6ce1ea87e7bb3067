name: {en: Sofa, cs: Pohovka, ru: Диван}
category: furniture
shapes:
  - {part: picture, shape: square, colour: blue, x: 50, y: 18, size: 24}
  - {part: sail, shape: triangle, colour: yellow, points: [[50.5, 8], [50.5, 21], [60, 21]]}
  - {part: sail, shape: triangle, colour: pink, points: [[49.5, 12], [49.5, 21], [43, 21]]}
  - {part: boat, shape: triangle, colour: pink, x: 50, y: 25, size: 18, height: 6, rotate: 180}
  - {part: leg, shape: triangle, colour: blue, points: [[9, 83], [20, 83], [8, 95]], mirror: true}
  - {part: back, shape: square, colour: pink, x: 34, y: 51, size: 32, mirror: true}
  - {part: seat, shape: square, colour: blue, x: 26, y: 75, size: 16, repeat: {count: 4, dx: 16, dy: 0}}
  - {part: button, shape: circle, colour: blue, x: 28, y: 44, size: 5, repeat: {count: 2, dx: 12, dy: 0}, mirror: true}
  - {part: button, shape: circle, colour: blue, x: 28, y: 57, size: 5, repeat: {count: 2, dx: 12, dy: 0}, mirror: true}
  - {part: arm roll, shape: circle, colour: yellow, x: 10.5, y: 61, size: 18, mirror: true}
  - {part: arm, shape: square, colour: pink, x: 10, y: 75, size: 16, mirror: true}
  - {part: arm scroll, shape: circle, colour: pink, x: 10.5, y: 60.5, size: 8, mirror: true}
