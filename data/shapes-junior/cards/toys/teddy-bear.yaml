name: {en: Teddy bear, cs: Medvídek, ru: Мишка}
category: toys
shapes:
  - {part: paw, shape: circle, colour: yellow, x: 16, y: 62.7, size: 14.5, mirror: true}
  - {part: ear, shape: circle, colour: yellow, x: 29, y: 11, size: 20, mirror: true}
  - {part: inner ear, shape: square, colour: pink, x: 28, y: 10, size: 7, rotate: 45, mirror: true}
  - {part: body, shape: circle, colour: yellow, x: 50, y: 71, size: 46}
  - {part: foot, shape: circle, colour: yellow, x: 26, y: 87, size: 23, mirror: true}
  - {part: sole, shape: square, colour: blue, x: 26, y: 87, size: 10, rotate: 45, mirror: true}
  - {part: head, shape: circle, colour: yellow, x: 50, y: 30, size: 45}
  - {part: muzzle, shape: circle, colour: pink, x: 50, y: 39, size: 20}
  - {part: nose, shape: triangle, colour: blue, x: 50, y: 38, size: 11, height: 8, rotate: 180}
  - {part: eye, shape: circle, colour: blue, x: 40.5, y: 25, size: 6.5, mirror: true}
  - {part: bow, shape: triangle, colour: pink, points: [[50, 59], [39, 54], [39, 65]], mirror: true}
  - {part: tummy, shape: circle, colour: pink, x: 50, y: 78, size: 17}
  - {part: arm, shape: square, colour: yellow, x: 24, y: 59, size: 13, rotate: -25, mirror: true}
