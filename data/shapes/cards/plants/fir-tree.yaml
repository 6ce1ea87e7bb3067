name: {en: Fir tree, cs: Jedle, ru: Ёлка}
category: plants
shapes:
  - {part: top, shape: triangle, colour: blue, x: 50, y: 18, size: 44, height: 33}
  - {part: branches, shape: triangle, colour: blue, x: 50, y: 41, size: 68, height: 38}
  - {part: branches, shape: triangle, colour: blue, x: 50, y: 63, size: 92, height: 40}
  - {part: trunk, shape: square, colour: blue, x: 50, y: 90.5, size: 15}
  - {part: cone, shape: circle, colour: yellow, x: 41, y: 29, size: 7, mirror: true}
  - {part: cone, shape: circle, colour: yellow, x: 30, y: 54, size: 7, mirror: true}
  - {part: cone, shape: circle, colour: yellow, x: 23, y: 77, size: 7, mirror: true}
  - {part: cone, shape: circle, colour: yellow, x: 50, y: 15, size: 7}
  - {part: eye, shape: circle, colour: yellow, x: 43, y: 65, size: 9, mirror: true}
  - {part: pupil, shape: circle, colour: blue, x: 43, y: 65.5, size: 4.5, mirror: true}
  - {part: smile, shape: triangle, colour: pink, x: 50, y: 75, size: 12, height: 5.5, rotate: 180}
  - {part: mushroom stem, shape: square, colour: yellow, x: 29, y: 95.25, size: 5.5, mirror: true}
  - {part: mushroom cap, shape: triangle, colour: pink, x: 29, y: 89, size: 18, height: 7, mirror: true}
  - {part: star, shape: square, colour: pink, x: 13, y: 27, size: 6, rotate: 45}
  - {part: star, shape: square, colour: pink, x: 23, y: 11, size: 6, rotate: 45}
  - {part: moon, shape: circle, colour: yellow, x: 84, y: 15, size: 18}
  - {part: grass, shape: triangle, colour: yellow, x: 39.5, y: 93.5, size: 5, height: 9, mirror: true}
