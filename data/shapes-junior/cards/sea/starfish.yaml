name: {en: Starfish, cs: Hvězdice, ru: Морская звезда}
category: sea
shapes:
  - {part: arm, shape: triangle, colour: yellow, x: 50, y: 21, size: 28, height: 35, ring: {count: 5, x: 50, y: 55}}
  - {part: middle, shape: circle, colour: yellow, x: 50, y: 55, size: 44}
  - {part: eye, shape: circle, colour: blue, x: 42, y: 51, size: 7, mirror: true}
  - {part: smile, shape: triangle, colour: pink, x: 50, y: 63, size: 16, height: 7, rotate: 180}
  - {part: spot, shape: square, colour: pink, x: 50, y: 25, size: 6, rotate: 45}
  - {part: spot, shape: square, colour: pink, x: 21.5, y: 45.7, size: 6, rotate: -27, mirror: true}
  - {part: spot, shape: square, colour: blue, x: 32.4, y: 79.3, size: 6, rotate: 81, mirror: true}
  - {part: weed, shape: triangle, colour: blue, points: [[42, 99], [50, 99], [41, 84]], mirror: true}
  - {part: weed, shape: triangle, colour: pink, points: [[3, 99], [12, 99], [4, 72]], mirror: true}
  - {part: bubble, shape: circle, colour: yellow, x: 14, y: 17, size: 11}
  - {part: bubble, shape: circle, colour: yellow, x: 25, y: 8, size: 7}
  - {part: bubble, shape: square, colour: yellow, x: 84, y: 20, size: 8, rotate: 45}
  - {part: bubble, shape: square, colour: blue, x: 75, y: 9, size: 6, rotate: 45}
