name: {en: House, cs: Dům, ru: Дом}
category: buildings
shapes:
  - {part: smoke, shape: circle, colour: pink, x: 56, y: 15, size: 5}
  - {part: smoke, shape: circle, colour: pink, x: 62, y: 9, size: 8}
  - {part: smoke, shape: circle, colour: pink, x: 72, y: 7, size: 10}
  - {part: smoke, shape: circle, colour: pink, x: 84, y: 8.5, size: 12}
  - {part: sun, shape: circle, colour: yellow, x: 11, y: 11, size: 18, lock: true}
  - {part: chimney, shape: square, colour: pink, x: 54, y: 26, size: 11}
  - {part: wall, shape: square, colour: blue, x: 22, y: 58, size: 26, repeat: {count: 2, dx: 26, dy: 0}}
  - {part: wall, shape: square, colour: blue, x: 22, y: 84, size: 26, repeat: {count: 2, dx: 26, dy: 0}}
  - {part: roof, shape: triangle, colour: pink, x: 35, y: 29, size: 68, height: 32}
  - {part: attic window, shape: circle, colour: yellow, x: 35, y: 33, size: 12}
  - {part: window, shape: square, colour: yellow, x: 22, y: 58, size: 14, mirror: 35}
  - {part: window, shape: square, colour: yellow, x: 22, y: 82, size: 14}
  - {part: door, shape: square, colour: pink, x: 48, y: 89, size: 16}
  - {part: porch, shape: triangle, colour: yellow, x: 48, y: 77, size: 21, height: 8}
  - {part: door knob, shape: circle, colour: yellow, x: 52, y: 89.5, size: 4.5}
  - {part: trunk, shape: triangle, colour: yellow, x: 82, y: 83, size: 11, height: 28}
  - {part: tree, shape: circle, colour: blue, x: 82, y: 62, size: 34}
  - {part: apple, shape: circle, colour: yellow, x: 82, y: 52.5, size: 7.5, ring: {count: 5, x: 82, y: 62}}
  - {part: attic pane, shape: circle, colour: blue, x: 35, y: 33, size: 6}
