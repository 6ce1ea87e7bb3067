name: {en: Ship, cs: Loď, ru: Корабль}
category: sea
shapes:
  - {part: smoke, shape: circle, colour: blue, x: 68, y: 17, size: 10}
  - {part: smoke, shape: circle, colour: pink, x: 80, y: 13, size: 14}
  - {part: funnel, shape: square, colour: pink, x: 39, y: 33, size: 14, repeat: {count: 2, dx: 22, dy: 0}}
  - {part: cabin, shape: square, colour: yellow, x: 32, y: 49, size: 18, repeat: {count: 3, dx: 18, dy: 0}}
  - {part: hull, shape: square, colour: blue, x: 28, y: 69, size: 22, repeat: {count: 3, dx: 22, dy: 0}}
  - {part: bow, shape: triangle, colour: blue, points: [[17, 58], [17, 80], [1, 58]], mirror: true}
  - {part: window, shape: square, colour: blue, x: 32, y: 49, size: 8, repeat: {count: 3, dx: 18, dy: 0}}
  - {part: porthole, shape: circle, colour: yellow, x: 28, y: 68, size: 10, mirror: true}
  - {part: porthole, shape: circle, colour: pink, x: 50, y: 68, size: 10}
  - {part: wave, shape: triangle, colour: blue, x: 14, y: 87, size: 24, height: 14, mirror: true}
  - {part: wave, shape: triangle, colour: yellow, x: 38, y: 87, size: 24, height: 14, mirror: true}
