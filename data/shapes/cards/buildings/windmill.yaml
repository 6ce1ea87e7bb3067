name: {en: Windmill, cs: Větrný mlýn, ru: Мельница}
category: buildings
shapes:
  - {part: tower, shape: triangle, colour: blue, points: [[50, 32], [31, 86], [69, 86]]}
  - {part: base, shape: square, colour: blue, x: 37, y: 92.5, size: 13, mirror: true}
  - {part: door, shape: square, colour: yellow, x: 50, y: 92.5, size: 13}
  - {part: porch, shape: triangle, colour: pink, x: 50, y: 81.5, size: 17, height: 9}
  - {part: window, shape: square, colour: yellow, x: 50, y: 66, size: 9}
  - {part: spar, shape: triangle, colour: yellow, points: [[50, 37], [71.2, 1.5], [78, 6.5]], ring: {count: 4, x: 50, y: 37}}
  - {part: sail, shape: triangle, colour: pink, points: [[50, 37], [78, 6.5], [86, 16.5]], ring: {count: 4, x: 50, y: 37}}
  - {part: hub, shape: circle, colour: blue, x: 50, y: 37, size: 12}
  - {part: flower stem, shape: triangle, colour: blue, x: 14, y: 94, size: 9, height: 10, mirror: true}
  - {part: petal, shape: triangle, colour: pink, x: 14, y: 73.5, size: 10, height: 10, rotate: 180, ring: {count: 4, x: 14, y: 79.5}, mirror: true}
  - {part: flower centre, shape: circle, colour: yellow, x: 14, y: 79.5, size: 7.5, mirror: true}
  - {part: sun, shape: circle, colour: yellow, x: 88, y: 38, size: 17, lock: true}
  - {part: cloud, shape: circle, colour: pink, x: 19.5, y: 39.5, size: 10}
  - {part: cloud, shape: circle, colour: pink, x: 10.5, y: 37.5, size: 14}
