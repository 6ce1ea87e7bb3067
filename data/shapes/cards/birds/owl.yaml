name: {en: Owl, cs: Sova, ru: Сова}
category: birds
shapes:
  - {part: branch, shape: square, colour: blue, x: 32, y: 92, size: 12, repeat: {count: 4, dx: 12, dy: 0}}
  - {part: branch, shape: square, colour: pink, x: 20, y: 92, size: 12, mirror: true}
  - {part: wing, shape: triangle, colour: pink, points: [[29, 36], [3, 76], [33, 70]], mirror: true}
  - {part: wing feather, shape: triangle, colour: blue, points: [[20, 57], [10.5, 71.5], [22, 69.5]], mirror: true}
  - {part: body, shape: circle, colour: blue, x: 50, y: 59, size: 52}
  - {part: ear, shape: triangle, colour: pink, points: [[21, 2], [43, 8], [28, 22]], mirror: true}
  - {part: head, shape: circle, colour: blue, x: 50, y: 29, size: 48}
  - {part: eye, shape: circle, colour: yellow, x: 39, y: 27, size: 21.5, mirror: true}
  - {part: pupil, shape: circle, colour: blue, x: 40, y: 27.5, size: 12.5, mirror: true}
  - {part: glint, shape: circle, colour: yellow, x: 41.7, y: 25.3, size: 4, mirror: true}
  - {part: beak, shape: triangle, colour: yellow, points: [[45, 38], [55, 38], [50, 49]], lock: true}
  - {part: breast feather, shape: square, colour: yellow, x: 36.5, y: 60, size: 6.2, rotate: 45, repeat: {count: 4, dx: 9, dy: 0}}
  - {part: breast feather, shape: square, colour: yellow, x: 41, y: 68, size: 6.2, rotate: 45, repeat: {count: 3, dx: 9, dy: 0}}
  - {part: breast feather, shape: square, colour: yellow, x: 45.5, y: 76, size: 6.2, rotate: 45, repeat: {count: 2, dx: 9, dy: 0}}
  - {part: foot, shape: triangle, colour: pink, points: [[40, 81], [34, 91], [46, 91]], mirror: true}
