name: {en: Doll, cs: Panenka, ru: Кукла}
category: toys
shapes:
  - {part: bunch, shape: circle, colour: yellow, x: 25, y: 27, size: 17, mirror: true}
  - {part: ribbon, shape: triangle, colour: pink, points: [[35, 17], [21, 13], [30, 2]], mirror: true}
  - {part: leg, shape: square, colour: yellow, x: 43, y: 85, size: 8, mirror: true}
  - {part: shoe, shape: triangle, colour: blue, points: [[47, 89], [47, 98], [32, 98]], mirror: true}
  - {part: arm, shape: triangle, colour: pink, points: [[44, 44], [41, 55], [16, 60]], mirror: true}
  - {part: hand, shape: circle, colour: pink, x: 16, y: 60, size: 9, mirror: true}
  - {part: dress, shape: triangle, colour: pink, points: [[50, 36], [20, 81], [38, 81]], mirror: true}
  - {part: apron, shape: triangle, colour: yellow, points: [[50, 36], [38, 81], [62, 81]]}
  - {part: hair, shape: circle, colour: yellow, x: 50, y: 22, size: 39}
  - {part: head, shape: circle, colour: pink, x: 50, y: 28, size: 31}
  - {part: eye, shape: circle, colour: blue, x: 43.5, y: 26, size: 6.5, mirror: true}
  - {part: smile, shape: triangle, colour: blue, x: 50, y: 35.5, size: 12, height: 6.5, rotate: 180}
  - {part: button, shape: square, colour: blue, x: 50, y: 62, size: 6, rotate: 45, repeat: {count: 2, dx: 0, dy: 11}}
