name: {en: Windmill, cs: Větrný mlýn, ru: Мельница}
category: buildings
shapes:
  - {part: tower, shape: square, colour: blue, x: 50, y: 86.5, size: 21, repeat: {count: 2, dx: 0, dy: -21}}
  - {part: tower side, shape: triangle, colour: blue, points: [[39.5, 55], [39.5, 97], [30, 97]], mirror: true}
  - {part: cap, shape: triangle, colour: blue, points: [[50, 37], [39.5, 55], [60.5, 55]]}
  - {part: door, shape: square, colour: yellow, x: 50, y: 91, size: 12}
  - {part: porch, shape: triangle, colour: pink, x: 50, y: 81.5, size: 16, height: 7}
  - {part: window, shape: square, colour: yellow, x: 50, y: 65, size: 9}
  - {part: spar, shape: triangle, colour: yellow, points: [[50, 37], [71.2, 1.5], [78, 6.5]], ring: {count: 4, x: 50, y: 37}}
  - {part: sail, shape: triangle, colour: pink, points: [[50, 37], [78, 6.5], [86, 16.5]], ring: {count: 4, x: 50, y: 37}}
  - {part: hub, shape: circle, colour: blue, x: 50, y: 37, size: 11}
  - {part: axle, shape: circle, colour: yellow, x: 50, y: 37, size: 5}
  - {part: flower stem, shape: triangle, colour: blue, x: 13, y: 92.5, size: 4.5, height: 9, mirror: true}
  - {part: leaf, shape: triangle, colour: blue, points: [[11, 97], [3, 90], [5.5, 97]], mirror: 13}
  - {part: leaf, shape: triangle, colour: blue, points: [[85, 97], [77, 90], [79.5, 97]], mirror: 87}
  - {part: petal, shape: triangle, colour: pink, x: 13, y: 73.5, size: 7.5, height: 8.5, rotate: 180, ring: {count: 6, x: 13, y: 79}, mirror: true}
  - {part: flower centre, shape: circle, colour: yellow, x: 13, y: 79, size: 6.5, mirror: true}
  - {part: sun ray, shape: triangle, colour: yellow, x: 88, y: 28.5, size: 4.5, height: 5, ring: {count: 8, x: 88, y: 37}}
  - {part: sun, shape: circle, colour: yellow, x: 88, y: 37, size: 11, lock: true}
  - {part: cloud, shape: circle, colour: pink, x: 8, y: 38, size: 9}
  - {part: cloud, shape: circle, colour: pink, x: 21, y: 38, size: 9}
  - {part: cloud, shape: circle, colour: pink, x: 14.5, y: 35.5, size: 11}
