name: {en: Pig, cs: Prase, ru: Свинья}
category: farm
shapes:
  - {part: tail, shape: circle, colour: pink, x: 89, y: 33, size: 9}
  - {part: tail, shape: circle, colour: pink, x: 95, y: 28, size: 7.5}
  - {part: tail, shape: circle, colour: pink, x: 93, y: 21.5, size: 7}
  - {part: body, shape: circle, colour: pink, x: 58, y: 45, size: 62}
  - {part: leg, shape: square, colour: pink, x: 45, y: 75, size: 13, repeat: {count: 2, dx: 28, dy: 0}}
  - {part: trotter, shape: square, colour: yellow, x: 45, y: 86, size: 9, repeat: {count: 2, dx: 28, dy: 0}}
  - {part: head, shape: circle, colour: pink, x: 26, y: 38, size: 46}
  - {part: ear, shape: triangle, colour: pink, points: [[7, 30], [22, 17], [2, 10]], mirror: 26}
  - {part: snout, shape: circle, colour: pink, x: 26, y: 47, size: 24}
  - {part: nostril, shape: circle, colour: blue, x: 21.2, y: 47, size: 6.5, mirror: 26}
  - {part: eye, shape: circle, colour: blue, x: 17, y: 31.5, size: 6.5, mirror: 26}
  - {part: spot, shape: circle, colour: yellow, x: 69, y: 33, size: 14}
  - {part: spot, shape: circle, colour: yellow, x: 76, y: 48, size: 9}
  - {part: grass, shape: triangle, colour: blue, points: [[10, 90], [18, 90], [6, 76]], mirror: 18}
  - {part: grass, shape: triangle, colour: yellow, x: 18, y: 81, size: 8, height: 19}
