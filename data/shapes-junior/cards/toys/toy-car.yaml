name: {en: Toy car, cs: Autíčko, ru: Машинка}
category: toys
shapes:
  - {part: key, shape: circle, colour: pink, x: 41, y: 17, size: 15, mirror: 49}
  - {part: shaft, shape: square, colour: pink, x: 49, y: 26, size: 9}
  - {part: cabin, shape: square, colour: yellow, x: 39, y: 41, size: 20, repeat: {count: 2, dx: 20, dy: 0}}
  - {part: bonnet, shape: triangle, colour: yellow, points: [[29, 31], [29, 51], [15, 51]]}
  - {part: boot, shape: triangle, colour: yellow, points: [[69, 31], [69, 51], [85, 51]]}
  - {part: window, shape: square, colour: blue, x: 39.5, y: 42, size: 13, repeat: {count: 2, dx: 19, dy: 0}}
  - {part: body, shape: square, colour: yellow, x: 17, y: 62, size: 22, repeat: {count: 4, dx: 22, dy: 0}}
  - {part: wheel, shape: circle, colour: blue, x: 28, y: 77, size: 26, repeat: {count: 2, dx: 44, dy: 0}}
  - {part: hub, shape: circle, colour: yellow, x: 28, y: 77, size: 11, repeat: {count: 2, dx: 44, dy: 0}}
  - {part: light, shape: triangle, colour: pink, points: [[6, 53], [6, 64], [15, 58.5]], mirror: true}
