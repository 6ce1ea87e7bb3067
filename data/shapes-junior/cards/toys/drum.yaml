name: {en: Drum, cs: Bubínek, ru: Барабан}
category: toys
shapes:
  - {part: stick, shape: triangle, colour: pink, points: [[3, 15], [7, 7], [43, 26]]}
  - {part: stick, shape: triangle, colour: pink, points: [[92, 1], [97, 8], [58, 26]]}
  - {part: knob, shape: circle, colour: yellow, x: 38, y: 23.5, size: 15}
  - {part: knob, shape: circle, colour: yellow, x: 63, y: 22.5, size: 15}
  - {part: shell, shape: triangle, colour: yellow, points: [[12, 50], [12, 80], [31, 80]], mirror: true}
  - {part: shell, shape: triangle, colour: blue, points: [[12, 50], [50, 50], [31, 80]], mirror: true}
  - {part: shell, shape: triangle, colour: yellow, points: [[50, 50], [31, 80], [69, 80]]}
  - {part: rim, shape: square, colour: pink, x: 21.5, y: 40.5, size: 19, repeat: {count: 4, dx: 19, dy: 0}}
  - {part: rim, shape: square, colour: pink, x: 21.5, y: 89.5, size: 19, repeat: {count: 4, dx: 19, dy: 0}}
  - {part: stud, shape: square, colour: yellow, x: 31, y: 60, size: 8, rotate: 45, mirror: true}
  - {part: stud, shape: square, colour: blue, x: 50, y: 70, size: 8, rotate: 45}
  - {part: peg, shape: circle, colour: blue, x: 21.5, y: 40.5, size: 9, mirror: true}
