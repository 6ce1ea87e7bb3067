name: {en: Cooking pot, cs: Hrnec, ru: Кастрюля}
category: dishes
shapes:
  - {part: handle, shape: square, colour: blue, x: 82.2, y: 35, size: 6.4, rotate: -90, mirror: true}
  - {part: handle, shape: square, colour: blue, x: 88.56, y: 37.64, size: 6.4, rotate: -45, mirror: true}
  - {part: handle, shape: square, colour: blue, x: 91.2, y: 44, size: 6.4, mirror: true}
  - {part: handle, shape: square, colour: blue, x: 88.56, y: 50.36, size: 6.4, rotate: 45, mirror: true}
  - {part: handle, shape: square, colour: blue, x: 82.2, y: 53, size: 6.4, rotate: 90, mirror: true}
  - {part: pot, shape: square, colour: blue, x: 50, y: 58, size: 58}
  - {part: rim, shape: square, colour: yellow, x: 20.25, y: 24.7, size: 8.5, repeat: {count: 8, dx: 8.5, dy: 0}}
  - {part: lid knob, shape: circle, colour: pink, x: 50, y: 5.5, size: 9}
  - {part: lid, shape: triangle, colour: pink, x: 50, y: 14.45, size: 68, height: 12}
  - {part: pattern, shape: square, colour: yellow, x: 28.4, y: 56, size: 7.6, rotate: 45, repeat: {count: 3, dx: 21.6, dy: 0}}
  - {part: pattern, shape: square, colour: pink, x: 39.2, y: 56, size: 7.6, rotate: 45, mirror: true}
  - {part: pattern dot, shape: circle, colour: yellow, x: 39.2, y: 45, size: 7, mirror: true}
  - {part: flame, shape: triangle, colour: pink, x: 29, y: 88, size: 10.5, height: 20, repeat: {count: 5, dx: 10.5, dy: 0}, lock: true}
  - {part: flame heart, shape: triangle, colour: yellow, x: 29, y: 93.5, size: 5, height: 9, repeat: {count: 5, dx: 10.5, dy: 0}}
  - {part: steam, shape: circle, colour: blue, x: 10, y: 9, size: 10, mirror: true}
