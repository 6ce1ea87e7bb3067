name: {en: Scooter, cs: Koloběžka, ru: Самокат}
category: toys
shapes:
  - {part: guard, shape: triangle, colour: yellow, points: [[23, 68], [37, 73.5], [37, 84.5]]}
  - {part: deck, shape: square, colour: yellow, x: 42.5, y: 79, size: 11, repeat: {count: 2, dx: 22, dy: 0}}
  - {part: deck, shape: square, colour: yellow, x: 53.5, y: 79, size: 11}
  - {part: wheel, shape: circle, colour: blue, x: 19, y: 83, size: 27, repeat: {count: 2, dx: 63, dy: 0}}
  - {part: pole, shape: square, colour: yellow, x: 22, y: 64, size: 10, rotate: 12, repeat: {count: 3, dx: 4.2, dy: -19.6}}
  - {part: pole, shape: square, colour: pink, x: 24.1, y: 54.2, size: 10, rotate: 12, repeat: {count: 2, dx: 4.2, dy: -19.6}}
  - {part: bar, shape: triangle, colour: blue, points: [[32, 15], [10, 9], [10, 20]], mirror: 32}
  - {part: bell, shape: circle, colour: pink, x: 32, y: 15, size: 13}
  - {part: hub, shape: circle, colour: yellow, x: 19, y: 83, size: 14, repeat: {count: 2, dx: 63, dy: 0}}
  - {part: streamer, shape: triangle, colour: pink, points: [[54, 14], [75, 4], [75, 13]]}
  - {part: streamer, shape: triangle, colour: yellow, points: [[54, 15], [76, 17], [72, 26]]}
  - {part: streamer, shape: triangle, colour: pink, points: [[53, 17], [69, 30], [61, 35]]}
