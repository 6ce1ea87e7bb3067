name: {en: Rabbit, cs: Králík, ru: Кролик}
category: mammals
shapes:
  - {part: tail, shape: circle, colour: yellow, x: 11, y: 79, size: 16}
  - {part: body, shape: circle, colour: pink, x: 40, y: 74, size: 46}
  - {part: haunch, shape: circle, colour: pink, x: 34, y: 81, size: 26}
  - {part: hind foot, shape: triangle, colour: pink, points: [[27, 98], [62, 98], [54, 87]]}
  - {part: ear, shape: triangle, colour: pink, points: [[50, 35], [27, 3], [31, 24]]}
  - {part: inner ear, shape: triangle, colour: blue, points: [[50, 35], [27, 3], [45, 13]]}
  - {part: ear, shape: triangle, colour: pink, points: [[58, 33], [68, 1], [70, 19]]}
  - {part: inner ear, shape: triangle, colour: blue, points: [[58, 33], [68, 1], [55, 13]]}
  - {part: head, shape: circle, colour: pink, x: 55, y: 46, size: 38}
  - {part: eye, shape: circle, colour: yellow, x: 47.5, y: 41, size: 9, mirror: 55}
  - {part: pupil, shape: circle, colour: blue, x: 48, y: 41, size: 5, mirror: 55}
  - {part: tooth, shape: square, colour: blue, x: 52.4, y: 59, size: 5.2, mirror: 55}
  - {part: cheek, shape: circle, colour: pink, x: 50.5, y: 53, size: 9, mirror: 55}
  - {part: nose, shape: circle, colour: blue, x: 55, y: 48.5, size: 5.5}
  - {part: carrot top, shape: triangle, colour: blue, points: [[83, 66], [80, 48], [87, 49]]}
  - {part: carrot top, shape: triangle, colour: blue, points: [[85, 67], [92, 49], [98, 55]]}
  - {part: carrot, shape: triangle, colour: yellow, points: [[75, 62], [91, 70], [67, 98]], lock: true}
  - {part: arm, shape: square, colour: pink, x: 56, y: 73, size: 8, rotate: 8, repeat: {count: 2, dx: 7.92, dy: 1.11}}
  - {part: paw, shape: circle, colour: pink, x: 72.5, y: 75, size: 10.5}
