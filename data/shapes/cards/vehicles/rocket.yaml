name: {en: Rocket, cs: Raketa, ru: Ракета}
category: vehicles
shapes:
  - {part: planet, shape: circle, colour: blue, x: 84, y: 83, size: 26}
  - {part: crater, shape: circle, colour: yellow, x: 79, y: 79, size: 8}
  - {part: crater, shape: circle, colour: yellow, x: 90, y: 82, size: 5}
  - {part: crater, shape: circle, colour: yellow, x: 84, y: 90, size: 6}
  - {part: moon, shape: circle, colour: yellow, x: 16, y: 16, size: 19.4}
  - {part: moon crater, shape: circle, colour: blue, x: 12.5, y: 13, size: 7}
  - {part: moon crater, shape: circle, colour: blue, x: 19.5, y: 20, size: 5.5}
  - {part: star, shape: circle, colour: yellow, x: 40, y: 8, size: 4.4}
  - {part: star, shape: circle, colour: yellow, x: 7, y: 38, size: 4.4}
  - {part: star, shape: circle, colour: yellow, x: 93, y: 58, size: 4.4}
  - part: rocket
    x: 51
    y: 49
    rotate: 45
    group:
      - {part: side flame, shape: triangle, colour: yellow, points: [[-12, 34], [-1, 34], [-12, 53]]}
      - {part: side flame, shape: triangle, colour: yellow, points: [[12, 34], [1, 34], [12, 53]]}
      - {part: flame, shape: triangle, colour: yellow, points: [[-7, 34], [7, 34], [0, 65]], lock: true}
      - {part: fin, shape: triangle, colour: pink, points: [[-12.5, -4], [-12.5, 24], [-30, 34]]}
      - {part: fin, shape: triangle, colour: pink, points: [[12.5, -4], [12.5, 24], [30, 34]]}
      - {part: fin edge, shape: triangle, colour: blue, points: [[-12.5, 24], [-12.5, 33], [-30, 34]]}
      - {part: fin edge, shape: triangle, colour: blue, points: [[12.5, 24], [12.5, 33], [30, 34]]}
      - {part: body, shape: square, colour: blue, x: 0, y: -28.5, size: 25, repeat: {count: 3, dx: 0, dy: 25}}
      - {part: nose, shape: triangle, colour: pink, x: 0, y: -52, size: 25, height: 22}
      - {part: porthole rim, shape: circle, colour: yellow, x: 0, y: -28.5, size: 19, repeat: {count: 2, dx: 0, dy: 25}}
      - {part: porthole, shape: circle, colour: pink, x: 0, y: -28.5, size: 14.5, repeat: {count: 2, dx: 0, dy: 25}}
      - {part: hatch, shape: square, colour: yellow, x: 0, y: 21.5, size: 9.5}
