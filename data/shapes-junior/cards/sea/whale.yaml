name: {en: Whale, cs: Velryba, ru: Кит}
category: sea
shapes:
  - {part: tail, shape: triangle, colour: blue, points: [[56, 82], [62, 50], [90, 42]]}
  - {part: fluke, shape: triangle, colour: blue, points: [[85, 48], [86, 33], [67, 26]]}
  - {part: fluke, shape: triangle, colour: blue, points: [[85, 48], [86, 33], [99.5, 21]]}
  - {part: body, shape: circle, colour: blue, x: 35, y: 58, size: 62}
  - {part: eye, shape: circle, colour: yellow, x: 27, y: 49, size: 13}
  - {part: pupil, shape: circle, colour: blue, x: 26, y: 49, size: 6.5}
  - {part: smile, shape: triangle, colour: pink, points: [[6, 61], [32, 63], [21, 71]]}
  - {part: spout, shape: triangle, colour: blue, x: 35, y: 19, size: 9, height: 16, rotate: 180}
  - {part: spray, shape: circle, colour: blue, x: 24, y: 9, size: 11, mirror: 35}
  - {part: spray, shape: circle, colour: pink, x: 14, y: 16, size: 8, mirror: 35}
  - {part: drop, shape: circle, colour: yellow, x: 35, y: 5, size: 9}
  - {part: wave, shape: square, colour: blue, x: 11, y: 89, size: 11, rotate: 45, mirror: true}
  - {part: wave, shape: square, colour: yellow, x: 26.6, y: 89, size: 11, rotate: 45, mirror: true}
  - {part: wave, shape: square, colour: pink, x: 42.2, y: 89, size: 11, rotate: 45, mirror: true}
  - {part: cheek, shape: circle, colour: pink, x: 39, y: 56, size: 7}
