name: {en: Tractor, cs: Traktor, ru: Трактор}
category: vehicles
shapes:
  - {part: exhaust, shape: square, colour: blue, x: 78, y: 41, size: 6, repeat: {count: 3, dx: 0, dy: -6}}
  - {part: exhaust, shape: square, colour: blue, x: 78, y: 23, size: 6}
  - {part: cab, shape: square, colour: pink, x: 35, y: 31, size: 34}
  - {part: window, shape: square, colour: yellow, x: 35, y: 30.5, size: 26}
  - {part: farmer, shape: circle, colour: pink, x: 35, y: 33.5, size: 18}
  - {part: eye, shape: circle, colour: blue, x: 31.5, y: 32, size: 4, mirror: 35}
  - {part: smile, shape: triangle, colour: yellow, x: 35, y: 38, size: 7, height: 4, rotate: 180}
  - {part: hat, shape: triangle, colour: pink, points: [[24, 28], [46, 28], [35, 19.5]]}
  - {part: roof, shape: square, colour: blue, x: 19, y: 10, size: 8, repeat: {count: 5, dx: 8, dy: 0}}
  - {part: bonnet, shape: square, colour: pink, x: 62, y: 54, size: 20, repeat: {count: 2, dx: 20, dy: 0}}
  - {part: vent, shape: square, colour: yellow, x: 57.5, y: 54, size: 6, repeat: {count: 2, dx: 9, dy: 0}}
  - {part: headlight, shape: circle, colour: yellow, x: 85, y: 52, size: 8, lock: true}
  - {part: bumper, shape: triangle, colour: yellow, points: [[92, 50], [92, 64], [99, 64]]}
  - {part: big tyre, shape: circle, colour: blue, x: 29, y: 71, size: 46}
  - {part: tread, shape: square, colour: blue, x: 36.11, y: 49.13, size: 6.2, rotate: 18, ring: {count: 10, x: 29, y: 71}}
  - {part: big rim, shape: circle, colour: yellow, x: 29, y: 71, size: 30}
  - {part: big hub, shape: circle, colour: pink, x: 29, y: 71, size: 9}
  - {part: bolt, shape: circle, colour: blue, x: 29, y: 61.3, size: 4.5, ring: {count: 6, x: 29, y: 71}}
  - {part: front tyre, shape: circle, colour: blue, x: 81, y: 80.5, size: 33}
  - {part: front rim, shape: circle, colour: yellow, x: 81, y: 80.5, size: 19}
  - {part: front hub, shape: circle, colour: pink, x: 81, y: 80.5, size: 8}
  - {part: smoke, shape: circle, colour: blue, x: 81, y: 15, size: 6}
  - {part: smoke, shape: circle, colour: blue, x: 89, y: 8, size: 10}
