name: {en: Jack-in-the-box, cs: Kašpárek v krabičce, ru: Клоун в коробке}
category: toys
shapes:
  - {part: lid, shape: square, colour: pink, x: 28.5, y: 58, size: 9, rotate: 40}
  - {part: lid, shape: square, colour: pink, x: 21.6, y: 52.2, size: 9, rotate: 40}
  - {part: lid, shape: square, colour: pink, x: 14.7, y: 46.4, size: 9, rotate: 40}
  - {part: box, shape: square, colour: pink, x: 47, y: 82, size: 35}
  - {part: spring, shape: square, colour: pink, x: 46, y: 60, size: 7.5, rotate: 45}
  - {part: spring, shape: square, colour: blue, x: 48, y: 51, size: 7.5, rotate: 45}
  - {part: collar, shape: triangle, colour: pink, points: [[47, 41], [30, 43], [38, 52]], mirror: 47}
  - {part: hat, shape: triangle, colour: blue, points: [[34, 22], [47, 12], [22, 4]], mirror: 47}
  - {part: bell, shape: circle, colour: yellow, x: 21, y: 6, size: 9, mirror: 47}
  - {part: head, shape: circle, colour: yellow, x: 47, y: 28, size: 32}
  - {part: eye, shape: circle, colour: blue, x: 41, y: 25, size: 6.5, mirror: 47}
  - {part: smile, shape: triangle, colour: pink, x: 47, y: 35, size: 15, height: 7, rotate: 180}
  - {part: star, shape: square, colour: yellow, x: 47, y: 82, size: 19, rotate: 45}
  - {part: dot, shape: circle, colour: pink, x: 47, y: 82, size: 11}
  - {part: crank, shape: square, colour: yellow, x: 68, y: 86, size: 7, repeat: {count: 2, dx: 7, dy: 0}}
  - {part: crank, shape: square, colour: pink, x: 75, y: 79, size: 7}
  - {part: knob, shape: circle, colour: pink, x: 83, y: 79, size: 10}
