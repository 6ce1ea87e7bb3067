name: {en: Goat, cs: Koza, ru: Коза}
category: farm
shapes:
  - {part: horn, shape: triangle, colour: pink, points: [[24, 23], [32, 22], [36, 1]]}
  - {part: horn, shape: triangle, colour: yellow, points: [[31, 23], [37, 28], [53, 6]]}
  - {part: tail, shape: triangle, colour: blue, points: [[80, 50], [86, 55], [96, 36]]}
  - {part: neck, shape: triangle, colour: blue, points: [[34, 30], [34, 50], [54, 50]]}
  - {part: body, shape: square, colour: blue, x: 46, y: 62, size: 24, repeat: {count: 2, dx: 24, dy: 0}}
  - {part: leg, shape: square, colour: blue, x: 38.5, y: 78, size: 8, repeat: {count: 2, dx: 39, dy: 0}}
  - {part: leg, shape: square, colour: blue, x: 38.5, y: 86, size: 8, repeat: {count: 2, dx: 39, dy: 0}}
  - {part: hoof, shape: square, colour: pink, x: 38.5, y: 94, size: 8, repeat: {count: 2, dx: 39, dy: 0}}
  - {part: beard, shape: triangle, colour: pink, points: [[12, 48], [22, 45], [16, 68]]}
  - {part: head, shape: circle, colour: blue, x: 28, y: 34, size: 27}
  - {part: muzzle, shape: square, colour: blue, x: 15, y: 40.5, size: 14, rotate: -28}
  - {part: nose, shape: circle, colour: pink, x: 7.5, y: 40, size: 8}
  - {part: ear, shape: triangle, colour: pink, points: [[38, 31], [38, 41], [58, 39]]}
  - {part: eye, shape: circle, colour: yellow, x: 28, y: 31, size: 11}
  - {part: patch, shape: circle, colour: pink, x: 70, y: 60, size: 13}
  - {part: patch, shape: circle, colour: pink, x: 48, y: 63, size: 9}
  - {part: sun, shape: circle, colour: yellow, x: 84, y: 14, size: 16}
  - {part: pupil, shape: circle, colour: blue, x: 27.5, y: 31, size: 6}
