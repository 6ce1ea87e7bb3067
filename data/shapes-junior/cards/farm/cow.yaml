name: {en: Cow, cs: Kráva, ru: Корова}
category: farm
shapes:
  - {part: tail, shape: triangle, colour: yellow, points: [[89, 42], [91, 68], [99, 64]]}
  - {part: udder, shape: circle, colour: pink, x: 65, y: 75, size: 20}
  - {part: body, shape: square, colour: yellow, x: 41, y: 58, size: 32, repeat: {count: 2, dx: 32, dy: 0}}
  - {part: leg, shape: square, colour: yellow, x: 31, y: 80, size: 12, repeat: {count: 2, dx: 52, dy: 0}}
  - {part: hoof, shape: square, colour: pink, x: 31, y: 92, size: 12, repeat: {count: 2, dx: 52, dy: 0}}
  - {part: patch, shape: circle, colour: blue, x: 75, y: 56, size: 20}
  - {part: patch, shape: square, colour: blue, x: 50, y: 60, size: 11, rotate: 20}
  - {part: horn, shape: triangle, colour: pink, points: [[17, 21], [24, 17], [14, 5]], mirror: 28}
  - {part: ear, shape: triangle, colour: yellow, points: [[16, 24], [14, 37], [0.5, 25]], mirror: 28}
  - {part: head, shape: circle, colour: yellow, x: 28, y: 32, size: 33}
  - {part: muzzle, shape: circle, colour: pink, x: 28, y: 52, size: 28}
  - {part: nostril, shape: circle, colour: yellow, x: 22.5, y: 53, size: 6.5, mirror: 28}
  - {part: eye, shape: circle, colour: blue, x: 21, y: 31, size: 6.5, mirror: 28}
  - {part: sun, shape: circle, colour: yellow, x: 84, y: 15, size: 18}
  - {part: forelock, shape: triangle, colour: pink, x: 28, y: 20, size: 10, height: 8, rotate: 180}
