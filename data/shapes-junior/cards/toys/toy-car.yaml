name: {en: Toy car, cs: Autíčko, ru: Машинка}
category: toys
shapes:
  - {part: key, shape: triangle, colour: yellow, x: 49, y: 25, size: 10, height: 16}
  - {part: key, shape: circle, colour: pink, x: 38, y: 17, size: 16, mirror: 49}
  - {part: key, shape: square, colour: pink, x: 49, y: 17, size: 9}
  - {part: cabin, shape: square, colour: yellow, x: 39, y: 43, size: 20, repeat: {count: 2, dx: 20, dy: 0}}
  - {part: bonnet, shape: triangle, colour: yellow, points: [[29, 33], [29, 53], [15, 53]]}
  - {part: boot, shape: triangle, colour: yellow, points: [[69, 33], [69, 53], [85, 53]]}
  - {part: window, shape: square, colour: blue, x: 39.5, y: 44, size: 13, repeat: {count: 2, dx: 19, dy: 0}}
  - {part: body, shape: square, colour: yellow, x: 17, y: 64, size: 22, repeat: {count: 4, dx: 22, dy: 0}}
  - {part: wheel, shape: circle, colour: blue, x: 28, y: 79, size: 26, repeat: {count: 2, dx: 44, dy: 0}}
  - {part: hub, shape: circle, colour: yellow, x: 28, y: 79, size: 11, repeat: {count: 2, dx: 44, dy: 0}}
  - {part: light, shape: triangle, colour: pink, points: [[6, 55], [6, 66], [15, 60.5]], mirror: true}
