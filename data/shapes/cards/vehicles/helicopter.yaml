name: {en: Helicopter, cs: Vrtulník, ru: Вертолёт}
category: vehicles
shapes:
  - {part: strut, shape: triangle, colour: blue, points: [[27, 74], [18, 87.5], [27, 87.5]], mirror: 36}
  - {part: skid, shape: square, colour: blue, x: 17.5, y: 93.5, size: 12, repeat: {count: 4, dx: 12, dy: 0}}
  - {part: skid tip, shape: triangle, colour: yellow, points: [[11.5, 87.5], [11.5, 99.5], [2, 85]], mirror: 35.5}
  - {part: tail, shape: triangle, colour: pink, points: [[59, 43], [58, 68], [89, 46]]}
  - {part: tail light, shape: square, colour: yellow, x: 66, y: 52, size: 6.5, rotate: -14}
  - {part: tail light, shape: square, colour: yellow, x: 73.5, y: 50, size: 4.5, rotate: -14}
  - {part: mast, shape: square, colour: pink, x: 40, y: 18, size: 7, repeat: {count: 2, dx: 0, dy: 7}}
  - {part: blade, shape: triangle, colour: blue, points: [[40, 12], [1, 4], [1, 14]]}
  - {part: blade, shape: triangle, colour: blue, points: [[40, 12], [79, 4], [79, 14]]}
  - {part: hub, shape: circle, colour: yellow, x: 40, y: 11.4, size: 8}
  - {part: body, shape: circle, colour: yellow, x: 35, y: 55, size: 54}
  - {part: cockpit, shape: circle, colour: blue, x: 28, y: 53, size: 36}
  - {part: pilot, shape: circle, colour: yellow, x: 28, y: 56, size: 22}
  - {part: cap, shape: triangle, colour: pink, points: [[13, 51], [39, 51], [31, 39]]}
  - {part: eye, shape: square, colour: blue, x: 24, y: 55, size: 4.2, repeat: {count: 2, dx: 8, dy: 0}}
  - {part: smile, shape: triangle, colour: pink, points: [[23.5, 59.5], [32.5, 59.5], [28, 64.2]]}
  - {part: tail blade, shape: triangle, colour: blue, points: [[87, 46], [98.58, 51.9], [92.9, 57.58]]}
  - {part: tail blade, shape: triangle, colour: blue, points: [[87, 46], [81.1, 57.58], [75.42, 51.9]]}
  - {part: tail blade, shape: triangle, colour: blue, points: [[87, 46], [75.42, 40.1], [81.1, 34.42]]}
  - {part: tail blade, shape: triangle, colour: blue, points: [[87, 46], [92.9, 34.42], [98.58, 40.1]]}
  - {part: tail hub, shape: circle, colour: yellow, x: 87, y: 46, size: 7}
