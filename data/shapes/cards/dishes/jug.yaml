name: {en: Jug, cs: Džbán, ru: Кувшин}
category: dishes
shapes:
  - {part: foot, shape: triangle, colour: pink, x: 42, y: 88, size: 46, height: 20}
  - {part: belly, shape: circle, colour: pink, x: 42, y: 66, size: 57}
  - {part: spout, shape: triangle, colour: pink, points: [[9, 5], [26, 7], [26, 30]]}
  - {part: neck, shape: square, colour: pink, x: 42, y: 23, size: 32}
  - {part: collar, shape: square, colour: blue, x: 42, y: 43.5, size: 9}
  - {part: collar, shape: square, colour: pink, x: 33, y: 43.5, size: 9, mirror: 42}
  - {part: neck pattern, shape: triangle, colour: yellow, x: 33, y: 23, size: 9, height: 12, repeat: {count: 3, dx: 9, dy: 0}}
  - {part: neck pattern, shape: triangle, colour: blue, x: 37.5, y: 23, size: 9, height: 12, rotate: 180, repeat: {count: 2, dx: 9, dy: 0}}
  - {part: medallion, shape: circle, colour: yellow, x: 42, y: 69, size: 36}
  - {part: petal, shape: triangle, colour: pink, x: 42, y: 58.5, size: 6.5, height: 11, rotate: 180, ring: {count: 8, x: 42, y: 69}}
  - {part: flower heart, shape: circle, colour: blue, x: 42, y: 69, size: 10}
  - {part: dot, shape: circle, colour: yellow, x: 18.8, y: 67, size: 5.5, mirror: 42}
  - {part: thumb rest, shape: circle, colour: pink, x: 78.5, y: 10.6, size: 8}
  - {part: handle, shape: square, colour: blue, x: 64, y: 19, size: 11.5, rotate: -100}
  - {part: handle, shape: square, colour: blue, x: 76.3, y: 21.7, size: 11.5, rotate: -56}
  - {part: handle, shape: square, colour: blue, x: 83.4, y: 32, size: 11.5, rotate: -14}
  - {part: handle, shape: square, colour: blue, x: 81.8, y: 44.4, size: 11.5, rotate: 28}
  - {part: handle, shape: square, colour: blue, x: 72.6, y: 52.8, size: 11.5, rotate: 66}
