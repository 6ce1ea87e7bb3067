name: {en: Jug, cs: Džbán, ru: Кувшин}
category: dishes
shapes:
  - {part: foot, shape: triangle, colour: pink, x: 42, y: 88, size: 46, height: 20}
  - {part: belly, shape: circle, colour: pink, x: 42, y: 66, size: 57}
  - {part: spout, shape: triangle, colour: pink, points: [[9, 5], [26, 7], [26, 30]]}
  - {part: neck, shape: square, colour: pink, x: 42, y: 23, size: 32}
  - {part: collar, shape: square, colour: blue, x: 28.5, y: 42.4, size: 6.75, repeat: {count: 3, dx: 13.5, dy: 0}}
  - {part: collar, shape: square, colour: pink, x: 35.25, y: 42.4, size: 6.75, mirror: 42}
  - {part: neck pattern, shape: triangle, colour: yellow, x: 33, y: 23, size: 9, height: 12, repeat: {count: 3, dx: 9, dy: 0}}
  - {part: neck pattern, shape: triangle, colour: blue, x: 37.5, y: 23, size: 9, height: 12, rotate: 180, repeat: {count: 2, dx: 9, dy: 0}}
  - {part: medallion, shape: circle, colour: yellow, x: 42, y: 69, size: 36}
  - {part: petal, shape: triangle, colour: pink, x: 42, y: 58.5, size: 6.5, height: 11, rotate: 180, ring: {count: 8, x: 42, y: 69}}
  - {part: flower heart, shape: circle, colour: blue, x: 42, y: 69, size: 10}
  - {part: dot, shape: circle, colour: yellow, x: 18.8, y: 67, size: 5.5, mirror: 42}
  - {part: thumb rest, shape: circle, colour: pink, x: 72.5, y: 10.8, size: 8}
  - {part: handle, shape: square, colour: blue, x: 61.57, y: 19.45, size: 8.6, rotate: -108}
  - {part: handle, shape: square, colour: blue, x: 71.65, y: 18.93, size: 8.6, rotate: -78}
  - {part: handle, shape: square, colour: blue, x: 80.65, y: 23.51, size: 8.6, rotate: -48}
  - {part: handle, shape: square, colour: blue, x: 86.15, y: 31.97, size: 8.6, rotate: -18}
  - {part: handle, shape: square, colour: blue, x: 86.67, y: 42.05, size: 8.6, rotate: 12}
  - {part: handle, shape: square, colour: blue, x: 82.09, y: 51.05, size: 8.6, rotate: 42}
  - {part: handle, shape: square, colour: blue, x: 73.63, y: 56.55, size: 8.6, rotate: 72}
