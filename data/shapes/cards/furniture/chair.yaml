name: {en: Chair, cs: Židle, ru: Стул}
category: furniture
shapes:
  - {part: back leg, shape: triangle, colour: blue, points: [[14.5, 53], [25.5, 59], [15.5, 90]]}
  - {part: back leg, shape: triangle, colour: blue, points: [[55.5, 64], [64.5, 64], [62.5, 88]]}
  - {part: front leg, shape: triangle, colour: blue, points: [[33.5, 64], [44.5, 64], [35.5, 98.5]]}
  - {part: front leg, shape: triangle, colour: blue, points: [[74.5, 64], [85.5, 64], [85.5, 98.5]]}
  - {part: spindle, shape: triangle, colour: pink, points: [[26, 22], [35, 22], [30.5, 55]], repeat: {count: 3, dx: 10, dy: 0}}
  - {part: back post, shape: square, colour: blue, x: 19.5, y: 17, size: 10, repeat: {count: 4, dx: 0, dy: 10}, mirror: 40.5}
  - {part: knob, shape: circle, colour: pink, x: 19.5, y: 6.8, size: 10.5, mirror: 40.5}
  - {part: top rail, shape: square, colour: yellow, x: 28.5, y: 18, size: 8, mirror: 40.5}
  - {part: top rail, shape: square, colour: pink, x: 36.5, y: 18, size: 8, mirror: 40.5}
  - {part: crest, shape: triangle, colour: pink, x: 40.5, y: 9.5, size: 30, height: 9}
  - {part: seat, shape: triangle, colour: pink, points: [[13.5, 52], [66.5, 52], [33.5, 65]]}
  - {part: seat, shape: triangle, colour: pink, points: [[66.5, 52], [86.5, 65], [33.5, 65]]}
  - {part: fringe, shape: triangle, colour: pink, x: 38.8, y: 68.5, size: 10.6, height: 7, rotate: 180, repeat: {count: 5, dx: 10.6, dy: 0}}
  - {part: stud, shape: circle, colour: yellow, x: 19.5, y: 17, size: 5.5, mirror: 40.5}
  - {part: ball, shape: circle, colour: blue, x: 50.5, y: 91, size: 15}
