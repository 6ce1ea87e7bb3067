name: {en: Carrot, cs: Mrkev, ru: Морковка}
category: farm
shapes:
  - {part: leaf, shape: triangle, colour: blue, points: [[55, 41], [49, 3], [64, 5]]}
  - {part: leaf, shape: triangle, colour: blue, points: [[55, 41], [74, 2], [86, 12]]}
  - {part: leaf, shape: triangle, colour: blue, points: [[55, 41], [90, 19], [95, 34]]}
  - {part: root, shape: triangle, colour: yellow, points: [[40, 24], [72, 50], [2, 96]]}
  - {part: eye, shape: circle, colour: blue, x: 42, y: 40, size: 6.5, repeat: {count: 2, dx: 11, dy: 9}}
  - {part: line, shape: triangle, colour: pink, points: [[25.5, 54], [22, 60.5], [36, 66]]}
  - {part: line, shape: triangle, colour: pink, points: [[32.5, 74.5], [26, 79], [19, 68]]}
  - {part: soil, shape: square, colour: yellow, x: 39, y: 91, size: 11, repeat: {count: 2, dx: 55, dy: 0}}
  - {part: soil, shape: square, colour: pink, x: 50, y: 91, size: 11, repeat: {count: 2, dx: 33, dy: 0}}
  - {part: soil, shape: square, colour: yellow, x: 61, y: 91, size: 11, repeat: {count: 2, dx: 11, dy: 0}}
  - {part: sprout, shape: triangle, colour: yellow, points: [[68, 85.5], [77, 85.5], [65, 68]], mirror: 77.5}
  - {part: sun, shape: circle, colour: yellow, x: 21, y: 13, size: 19}
  - {part: cloud, shape: circle, colour: pink, x: 7, y: 25, size: 12}
  - {part: cloud, shape: circle, colour: pink, x: 17, y: 23, size: 16}
