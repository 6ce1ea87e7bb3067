name: {en: Whale, cs: Velryba, ru: Кит}
category: sea
shapes:
  - {part: tail, shape: triangle, colour: blue, points: [[56, 80], [62, 49], [86, 46]]}
  - {part: fluke, shape: triangle, colour: blue, points: [[84, 49], [86, 33], [66, 26]]}
  - {part: fluke, shape: triangle, colour: blue, points: [[83.5, 49], [85.5, 32], [99.5, 22]]}
  - {part: body, shape: circle, colour: blue, x: 35, y: 56.5, size: 61}
  - {part: eye, shape: circle, colour: yellow, x: 27, y: 49, size: 13}
  - {part: pupil, shape: circle, colour: blue, x: 26, y: 49, size: 6.5}
  - {part: smile, shape: triangle, colour: pink, points: [[7, 60], [32, 62], [21, 70]]}
  - {part: spout, shape: triangle, colour: blue, x: 35, y: 18.5, size: 9, height: 15, rotate: 180}
  - {part: spray, shape: circle, colour: blue, x: 24, y: 9, size: 11, mirror: 35}
  - {part: spray, shape: circle, colour: pink, x: 14, y: 16, size: 8, mirror: 35}
  - {part: drop, shape: circle, colour: yellow, x: 35, y: 5, size: 9}
  - {part: wave, shape: square, colour: blue, x: 11, y: 89, size: 11, rotate: 45, mirror: true}
  - {part: wave, shape: square, colour: yellow, x: 26.6, y: 89, size: 11, rotate: 45, mirror: true}
  - {part: wave, shape: square, colour: pink, x: 42.2, y: 89, size: 11, rotate: 45, mirror: true}
  - {part: cheek, shape: circle, colour: pink, x: 39, y: 56, size: 7}
