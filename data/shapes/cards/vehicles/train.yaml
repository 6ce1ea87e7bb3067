name: {en: Train, cs: Vlak, ru: Поезд}
category: vehicles
shapes:
  - {part: steam, shape: circle, colour: blue, x: 14, y: 12, size: 7}
  - {part: steam, shape: circle, colour: blue, x: 24, y: 11, size: 10}
  - {part: steam, shape: circle, colour: blue, x: 36.5, y: 10, size: 14}
  - {part: steam, shape: circle, colour: blue, x: 51, y: 11, size: 17}
  - {part: steam, shape: circle, colour: blue, x: 64, y: 13.6, size: 13}
  - {part: steam, shape: circle, colour: blue, x: 70, y: 22.4, size: 9}
  - {part: funnel, shape: triangle, colour: blue, x: 69, y: 39.6, size: 21, height: 26, rotate: 180}
  - {part: dome, shape: circle, colour: yellow, x: 48, y: 40.6, size: 12}
  - {part: boiler front, shape: circle, colour: pink, x: 83, y: 55.6, size: 17}
  - {part: lamp, shape: circle, colour: yellow, x: 94, y: 55.6, size: 8, lock: true}
  - {part: cab, shape: square, colour: pink, x: 21, y: 50, size: 32}
  - {part: boiler, shape: square, colour: blue, x: 47.5, y: 55.6, size: 21, repeat: {count: 2, dx: 21, dy: 0}}
  - {part: window, shape: square, colour: yellow, x: 14, y: 44, size: 11, repeat: {count: 2, dx: 14, dy: 0}}
  - {part: roof, shape: square, colour: blue, x: 6, y: 28.8, size: 10, repeat: {count: 4, dx: 10, dy: 0}}
  - {part: rivet, shape: circle, colour: yellow, x: 47.5, y: 55.6, size: 8, repeat: {count: 2, dx: 21, dy: 0}}
  - {part: footplate, shape: square, colour: yellow, x: 41.6, y: 70.2, size: 8.2, repeat: {count: 5, dx: 8.2, dy: 0}}
  - {part: cowcatcher, shape: triangle, colour: yellow, points: [[79, 68.5], [79, 95], [86, 95]]}
  - {part: cowcatcher, shape: triangle, colour: blue, points: [[79, 68.5], [86, 95], [92.5, 95]]}
  - {part: cowcatcher, shape: triangle, colour: yellow, points: [[79, 68.5], [92.5, 95], [99, 95]]}
  - {part: big wheel, shape: circle, colour: blue, x: 20, y: 78, size: 34}
  - {part: big rim, shape: circle, colour: yellow, x: 20, y: 78, size: 25}
  - {part: spoke, shape: triangle, colour: blue, x: 20, y: 72, size: 8.5, height: 10, rotate: 180, ring: {count: 4, x: 20, y: 78}}
  - {part: big hub, shape: circle, colour: pink, x: 20, y: 78, size: 7}
  - {part: wheel, shape: circle, colour: blue, x: 47.7, y: 84.75, size: 20.5, repeat: {count: 2, dx: 20.8, dy: 0}}
  - {part: hub, shape: circle, colour: pink, x: 47.7, y: 84.75, size: 9, repeat: {count: 2, dx: 20.8, dy: 0}}
