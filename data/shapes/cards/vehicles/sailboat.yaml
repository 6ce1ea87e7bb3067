name: {en: Sailboat, cs: Plachetnice, ru: Парусник}
category: vehicles
shapes:
  - {part: sun ray, shape: triangle, colour: yellow, x: 17, y: 5.5, size: 6, height: 7, ring: {count: 10, x: 17, y: 17}}
  - {part: sun, shape: circle, colour: yellow, x: 17, y: 17, size: 15}
  - {part: mast, shape: triangle, colour: yellow, x: 51, y: 37, size: 9.6, height: 66}
  - {part: mainsail, shape: triangle, colour: blue, points: [[52, 12], [56, 66], [95, 66]]}
  - {part: sail panel, shape: triangle, colour: yellow, points: [[59, 34], [61, 60.5], [80, 60.5]]}
  - {part: jib, shape: triangle, colour: pink, points: [[49.5, 17], [46, 66], [10, 66]]}
  - {part: flag, shape: triangle, colour: pink, points: [[51, 2], [51.5, 11], [68, 6.5]]}
  - {part: bow, shape: triangle, colour: pink, points: [[3, 70], [19, 70], [19, 86]], mirror: 51}
  - {part: hull, shape: square, colour: pink, x: 27, y: 78, size: 16, mirror: 51}
  - {part: hull, shape: square, colour: blue, x: 43, y: 78, size: 16, mirror: 51}
  - {part: porthole, shape: circle, colour: pink, x: 43, y: 78, size: 8, mirror: 51}
  - {part: window, shape: square, colour: yellow, x: 27, y: 78, size: 7, mirror: 51}
  - {part: wave, shape: triangle, colour: blue, x: 11, y: 91.5, size: 16, height: 11, repeat: {count: 6, dx: 16, dy: 0}}
