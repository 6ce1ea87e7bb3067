name: {en: Goat, cs: Koza, ru: Коза}
category: farm
shapes:
  - {part: horn, shape: triangle, colour: yellow, points: [[22, 24], [31, 22], [35, 0.5]]}
  - {part: horn, shape: triangle, colour: yellow, points: [[30, 22], [38, 28], [54, 5]]}
  - {part: tail, shape: triangle, colour: blue, points: [[76, 50], [84, 53], [93, 33]]}
  - {part: neck, shape: triangle, colour: blue, points: [[34, 28], [34, 50], [58, 50]]}
  - {part: body, shape: square, colour: blue, x: 46, y: 62, size: 24, repeat: {count: 2, dx: 24, dy: 0}}
  - {part: leg, shape: square, colour: blue, x: 39, y: 78.5, size: 9, repeat: {count: 2, dx: 38, dy: 0}}
  - {part: leg, shape: square, colour: blue, x: 39, y: 87.5, size: 9, repeat: {count: 2, dx: 38, dy: 0}}
  - {part: hoof, shape: square, colour: pink, x: 39, y: 95.5, size: 7, repeat: {count: 2, dx: 38, dy: 0}}
  - {part: beard, shape: triangle, colour: pink, points: [[11, 48], [23, 44], [17, 68]]}
  - {part: head, shape: circle, colour: blue, x: 28, y: 33, size: 28}
  - {part: muzzle, shape: square, colour: blue, x: 15, y: 40.5, size: 13, rotate: -28}
  - {part: nose, shape: circle, colour: pink, x: 8, y: 41, size: 8}
  - {part: ear, shape: triangle, colour: pink, points: [[38, 31], [38, 41], [58, 39]]}
  - {part: eye, shape: circle, colour: yellow, x: 28, y: 31, size: 11}
  - {part: patch, shape: circle, colour: yellow, x: 70, y: 60, size: 13}
  - {part: patch, shape: circle, colour: yellow, x: 48, y: 63, size: 9}
  - {part: sun, shape: circle, colour: yellow, x: 84, y: 14, size: 16}
  - {part: pupil, shape: circle, colour: blue, x: 27.5, y: 31, size: 6}
