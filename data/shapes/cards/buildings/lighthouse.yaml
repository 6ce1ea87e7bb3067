name: {en: Lighthouse, cs: Maják, ru: Маяк}
category: buildings
shapes:
  - {part: beam, shape: triangle, colour: yellow, points: [[44, 23], [2, 2.5], [2, 10.5]], mirror: true, lock: true}
  - {part: beam, shape: triangle, colour: yellow, points: [[44, 23], [2, 13.5], [2, 21.5]], mirror: true, lock: true}
  - {part: beam, shape: triangle, colour: yellow, points: [[44, 23], [2, 24.5], [2, 32.5]], mirror: true, lock: true}
  - {part: beam, shape: triangle, colour: yellow, points: [[44, 23], [2, 35.5], [2, 43.5]], mirror: true, lock: true}
  - {part: tower, shape: square, colour: pink, x: 50, y: 45.5, size: 17}
  - {part: tower, shape: square, colour: blue, x: 50, y: 64, size: 20}
  - {part: tower, shape: square, colour: pink, x: 50, y: 85.5, size: 23}
  - {part: lantern, shape: square, colour: blue, x: 50, y: 23, size: 16}
  - {part: lamp, shape: circle, colour: yellow, x: 50, y: 23, size: 11, lock: true}
  - {part: roof, shape: triangle, colour: pink, x: 50, y: 10, size: 24, height: 10}
  - {part: finial, shape: circle, colour: pink, x: 50, y: 3.5, size: 5}
  - {part: gallery, shape: square, colour: blue, x: 41, y: 34, size: 6, repeat: {count: 4, dx: 6, dy: 0}}
  - {part: window, shape: triangle, colour: yellow, x: 50, y: 45.5, size: 8, height: 9}
  - {part: window, shape: circle, colour: pink, x: 50, y: 64, size: 9}
  - {part: door, shape: triangle, colour: yellow, x: 50, y: 89, size: 13, height: 16}
  - {part: rock, shape: circle, colour: blue, x: 31.5, y: 90, size: 14, mirror: true}
  - {part: wave, shape: triangle, colour: blue, x: 13, y: 92.5, size: 22, height: 9, mirror: true}
  - {part: boat sail, shape: triangle, colour: yellow, points: [[87, 62], [87, 81], [97, 81]]}
  - {part: boat sail, shape: triangle, colour: yellow, points: [[86, 66], [86, 81], [78, 81]]}
  - {part: boat, shape: triangle, colour: pink, points: [[76, 82], [99, 82], [87, 90]]}
