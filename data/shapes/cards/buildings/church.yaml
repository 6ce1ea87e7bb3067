name: {en: Church, cs: Kostel, ru: Церковь}
category: buildings
shapes:
  - {part: spire, shape: triangle, colour: blue, x: 50, y: 30, size: 28, height: 20}
  - {part: cross, shape: square, colour: yellow, x: 50, y: 3.5, size: 4.6, repeat: {count: 4, dx: 0, dy: 4.6}}
  - {part: cross, shape: square, colour: yellow, x: 45.4, y: 8.1, size: 4.6, mirror: true}
  - {part: belfry, shape: square, colour: blue, x: 50, y: 49, size: 18}
  - {part: clapper, shape: circle, colour: yellow, x: 50, y: 54.5, size: 4.5}
  - {part: bell, shape: triangle, colour: yellow, x: 50, y: 47.5, size: 12, height: 11}
  - {part: nave, shape: square, colour: yellow, x: 50, y: 78, size: 40}
  - {part: aisle, shape: square, colour: yellow, x: 18, y: 86, size: 24, mirror: true}
  - {part: aisle roof, shape: triangle, colour: blue, points: [[30, 58], [30, 74], [2, 74]], mirror: true}
  - {part: nave roof, shape: triangle, colour: blue, points: [[41, 48], [41, 58], [27, 58]], mirror: true}
  - {part: rose window, shape: circle, colour: blue, x: 50, y: 67.5, size: 14}
  - {part: rose centre, shape: circle, colour: yellow, x: 50, y: 67.5, size: 6}
  - {part: door, shape: square, colour: pink, x: 50, y: 81.5, size: 11}
  - {part: door, shape: square, colour: pink, x: 50, y: 92.5, size: 11}
  - {part: window, shape: circle, colour: pink, x: 18, y: 86, size: 12, mirror: true}
  - {part: roof window, shape: circle, colour: yellow, x: 24, y: 68.5, size: 6, mirror: true}
  - {part: orb, shape: circle, colour: blue, x: 50, y: 21.6, size: 5}
  - {part: spire window, shape: triangle, colour: yellow, x: 50, y: 33, size: 8, height: 8}
