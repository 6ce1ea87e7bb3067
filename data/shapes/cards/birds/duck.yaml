name: {en: Duck, cs: Kachna, ru: Утка}
category: birds
shapes:
  - {part: tail, shape: triangle, colour: pink, points: [[68, 56], [90, 32], [84, 60]]}
  - {part: tail, shape: triangle, colour: pink, points: [[64, 61], [99, 43], [80, 79]]}
  - {part: body, shape: circle, colour: pink, x: 62, y: 68, size: 42}
  - {part: breast, shape: circle, colour: pink, x: 37, y: 67, size: 46}
  - {part: wing, shape: triangle, colour: yellow, points: [[36, 63], [68, 77], [46, 80]]}
  - {part: wing, shape: triangle, colour: yellow, points: [[36, 63], [77, 65], [62, 74.4]]}
  - {part: wing, shape: triangle, colour: yellow, points: [[36, 63], [78, 52], [68, 64.6]]}
  - {part: head, shape: circle, colour: blue, x: 42, y: 24, size: 37}
  - {part: bill tip, shape: circle, colour: yellow, x: 6, y: 30.5, size: 9.5}
  - {part: bill, shape: square, colour: yellow, x: 13, y: 30.8, size: 8.5}
  - {part: bill, shape: square, colour: yellow, x: 21.5, y: 30.8, size: 8.5}
  - {part: bill, shape: triangle, colour: yellow, points: [[25.75, 19.5], [25.75, 26.55], [9, 26.55]], lock: true}
  - {part: eye, shape: circle, colour: yellow, x: 38, y: 20, size: 11}
  - {part: pupil, shape: circle, colour: blue, x: 37.3, y: 20, size: 6}
  - {part: cheek, shape: circle, colour: pink, x: 46, y: 30, size: 7}
  - {part: collar, shape: square, colour: yellow, x: 32.5, y: 44, size: 8}
  - {part: collar, shape: square, colour: pink, x: 40.5, y: 44, size: 8}
  - {part: collar, shape: square, colour: yellow, x: 48.5, y: 44, size: 8}
  - {part: wave, shape: triangle, colour: blue, points: [[1, 95], [20.6, 95], [13, 82]]}
  - {part: wave, shape: triangle, colour: blue, points: [[20.6, 95], [40.2, 95], [32.6, 82]]}
  - {part: wave, shape: triangle, colour: blue, points: [[40.2, 95], [59.8, 95], [52.2, 82]]}
  - {part: wave, shape: triangle, colour: blue, points: [[59.8, 95], [79.4, 95], [71.8, 82]]}
  - {part: wave, shape: triangle, colour: blue, points: [[79.4, 95], [99, 95], [91.4, 82]]}
