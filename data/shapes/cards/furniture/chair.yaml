name: {en: Chair, cs: Židle, ru: Стул}
category: furniture
shapes:
  - {part: back leg, shape: triangle, colour: blue, points: [[8, 52], [17, 56], [15.5, 90]]}
  - {part: back leg, shape: triangle, colour: blue, points: [[8, 52], [15.5, 90], [8, 90]]}
  - {part: back leg, shape: triangle, colour: blue, points: [[50, 68], [59, 68], [58, 90]]}
  - {part: back leg, shape: triangle, colour: blue, points: [[50, 68], [58, 90], [50.5, 90]]}
  - {part: post, shape: triangle, colour: pink, points: [[6, 10], [15, 10], [17, 48]]}
  - {part: post, shape: triangle, colour: pink, points: [[6, 10], [17, 48], [8, 48]]}
  - {part: post, shape: triangle, colour: pink, points: [[48, 10], [57, 10], [59, 48]]}
  - {part: post, shape: triangle, colour: pink, points: [[48, 10], [59, 48], [50, 48]]}
  - {part: top rail, shape: square, colour: blue, x: 20.9, y: 19, size: 11, repeat: {count: 3, dx: 11, dy: 0}}
  - {part: lower rail, shape: square, colour: blue, x: 21.8, y: 35, size: 11, repeat: {count: 3, dx: 11, dy: 0}}
  - {part: rail dot, shape: circle, colour: yellow, x: 20.9, y: 19, size: 6, repeat: {count: 3, dx: 11, dy: 0}}
  - {part: rail dot, shape: circle, colour: yellow, x: 21.8, y: 35, size: 6, repeat: {count: 3, dx: 11, dy: 0}}
  - {part: knob, shape: circle, colour: pink, x: 10.4, y: 6.8, size: 11.5, repeat: {count: 2, dx: 42, dy: 0}}
  - {part: front leg, shape: triangle, colour: pink, points: [[24, 70], [33.5, 70], [32, 99]], mirror: 49}
  - {part: front leg, shape: triangle, colour: pink, points: [[24, 70], [32, 99], [24.5, 99]], mirror: 49}
  - {part: seat side, shape: triangle, colour: pink, points: [[8, 48], [24, 60], [24, 70]]}
  - {part: seat side, shape: triangle, colour: pink, points: [[8, 48], [24, 70], [8, 57]]}
  - {part: seat, shape: triangle, colour: blue, points: [[59, 48], [8, 48], [24, 60]]}
  - {part: seat, shape: triangle, colour: blue, points: [[59, 48], [24, 60], [74, 60]]}
  - {part: seat edge, shape: square, colour: pink, x: 29, y: 65, size: 10, repeat: {count: 3, dx: 20, dy: 0}}
  - {part: seat edge, shape: square, colour: yellow, x: 39, y: 65, size: 10, repeat: {count: 2, dx: 20, dy: 0}}
  - {part: ball, shape: circle, colour: blue, x: 86.5, y: 87, size: 24}
  - {part: ball stripe, shape: triangle, colour: pink, points: [[86.97, 87.17], [97.15, 85.92], [93.96, 94.67]]}
  - {part: ball stripe, shape: triangle, colour: pink, points: [[86.33, 87.47], [87.58, 97.65], [78.83, 94.46]]}
  - {part: ball stripe, shape: triangle, colour: pink, points: [[86.03, 86.83], [75.85, 88.08], [79.04, 79.33]]}
  - {part: ball stripe, shape: triangle, colour: pink, points: [[86.67, 86.53], [85.42, 76.35], [94.17, 79.54]]}
