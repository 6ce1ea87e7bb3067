name: {en: Clown, cs: Klaun, ru: Клоун}
category: professions
shapes:
  - {part: hair, shape: circle, colour: pink, x: 32, y: 21, size: 13, mirror: 50}
  - {part: hair, shape: circle, colour: pink, x: 28, y: 30, size: 13, mirror: 50}
  - {part: hair, shape: circle, colour: pink, x: 32, y: 39, size: 13, mirror: 50}
  - {part: belly, shape: circle, colour: pink, x: 50, y: 66.5, size: 29}
  - {part: sleeve, shape: square, colour: blue, x: 32.3, y: 61, size: 7.5, rotate: 15, mirror: 50}
  - {part: sleeve, shape: square, colour: yellow, x: 25, y: 58, size: 7.5, rotate: 28, mirror: 50}
  - {part: sleeve, shape: square, colour: blue, x: 18.7, y: 53.4, size: 7.5, rotate: 44, mirror: 50}
  - {part: glove, shape: circle, colour: pink, x: 13, y: 47, size: 10, mirror: 50}
  - {part: shoe, shape: triangle, colour: pink, points: [[44, 99], [42, 91], [17, 99]], mirror: 50}
  - {part: shoe toe, shape: circle, colour: yellow, x: 19, y: 93, size: 12, mirror: 50}
  - {part: stocking, shape: square, colour: blue, x: 42, y: 81.5, size: 7.5, rotate: 15, mirror: 50}
  - {part: stocking, shape: square, colour: yellow, x: 40.06, y: 88.75, size: 7.5, rotate: 15, mirror: 50}
  - {part: button, shape: square, colour: yellow, x: 50, y: 69, size: 9, rotate: 45}
  - {part: face, shape: circle, colour: yellow, x: 50, y: 34, size: 33}
  - {part: hat, shape: triangle, colour: blue, points: [[38, 21], [62, 21], [50, 4]]}
  - {part: pompom, shape: circle, colour: yellow, x: 50, y: 4.5, size: 7}
  - {part: hat spot, shape: circle, colour: yellow, x: 50, y: 15.5, size: 5}
  - {part: eye, shape: square, colour: blue, x: 42.5, y: 29, size: 5, rotate: 45, mirror: 50}
  - {part: grin, shape: triangle, colour: pink, points: [[39, 40.5], [61, 40.5], [50, 48]]}
  - {part: nose, shape: circle, colour: pink, x: 50, y: 35, size: 9, lock: true}
  - {part: bow, shape: triangle, colour: yellow, points: [[50, 55], [38, 49.5], [38, 60.5]], mirror: 50}
  - {part: ball, shape: circle, colour: yellow, x: 7, y: 30, size: 12, mirror: 50}
  - {part: ball, shape: circle, colour: pink, x: 18, y: 11, size: 12, mirror: 50}
  - {part: buckle, shape: square, colour: pink, x: 19, y: 93, size: 5, rotate: 45, mirror: 50}
