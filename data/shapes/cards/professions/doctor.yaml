name: {en: Doctor, cs: Lékařka, ru: Врач}
category: professions
shapes:
  - {part: leg, shape: triangle, colour: pink, points: [[43, 87], [51, 87], [49, 98]], mirror: 53}
  - {part: shoe, shape: triangle, colour: blue, points: [[51, 99.5], [50, 93], [37, 99.5]], mirror: 53}
  - {part: sleeve, shape: triangle, colour: yellow, points: [[46, 51], [40, 66], [13, 62]]}
  - {part: sleeve, shape: triangle, colour: yellow, points: [[60, 52], [66, 68], [91, 44]]}
  - {part: coat, shape: triangle, colour: yellow, points: [[53, 26], [28, 87], [78, 87]]}
  - {part: plait, shape: circle, colour: blue, x: 31, y: 42, size: 9, mirror: 53}
  - {part: hair, shape: circle, colour: blue, x: 36, y: 33, size: 14, mirror: 53}
  - {part: face, shape: circle, colour: pink, x: 53, y: 34, size: 32}
  - {part: cap, shape: square, colour: yellow, x: 53, y: 11.5, size: 22}
  - {part: cross, shape: square, colour: pink, x: 53, y: 6.1, size: 5.4, repeat: {count: 3, dx: 0, dy: 5.4}, lock: true}
  - {part: cross, shape: square, colour: pink, x: 47.6, y: 11.5, size: 5.4, mirror: 53, lock: true}
  - {part: eye, shape: circle, colour: blue, x: 46.5, y: 31.5, size: 4.8, mirror: 53}
  - {part: smile, shape: triangle, colour: blue, points: [[46, 39.5], [60, 39.5], [53, 44]]}
  - {part: stethoscope, shape: circle, colour: blue, x: 46.8, y: 53, size: 5.8, mirror: 53}
  - {part: stethoscope, shape: circle, colour: blue, x: 46.2, y: 58.8, size: 5.8, mirror: 53}
  - {part: stethoscope, shape: circle, colour: blue, x: 48.4, y: 64.2, size: 5.8, mirror: 53}
  - {part: stethoscope, shape: circle, colour: blue, x: 53, y: 67.8, size: 5.8}
  - {part: stethoscope, shape: circle, colour: blue, x: 55.6, y: 73, size: 5.8}
  - {part: chest piece, shape: circle, colour: blue, x: 62, y: 78.6, size: 11}
  - {part: chest piece, shape: circle, colour: pink, x: 62, y: 78.6, size: 5.5}
  - {part: bag handle, shape: square, colour: blue, x: 14, y: 69.5, size: 7}
  - {part: bag, shape: square, colour: blue, x: 14, y: 85, size: 24}
  - {part: cross, shape: square, colour: pink, x: 14, y: 79, size: 6, repeat: {count: 3, dx: 0, dy: 6}}
  - {part: cross, shape: square, colour: pink, x: 8, y: 85, size: 6, mirror: 14}
  - {part: hand, shape: circle, colour: pink, x: 14, y: 62, size: 9}
  - {part: hand, shape: circle, colour: pink, x: 91, y: 43, size: 10}
