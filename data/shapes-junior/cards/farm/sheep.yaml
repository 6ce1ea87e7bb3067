name: {en: Sheep, cs: Ovce, ru: Овца}
category: farm
shapes:
  - {part: wool, shape: circle, colour: blue, x: 74, y: 27, size: 28}
  - {part: wool, shape: circle, colour: blue, x: 86, y: 47, size: 27}
  - {part: wool, shape: circle, colour: blue, x: 74, y: 65, size: 26}
  - {part: wool, shape: circle, colour: blue, x: 49, y: 27, size: 28}
  - {part: wool, shape: circle, colour: blue, x: 49, y: 64.5, size: 28}
  - {part: body, shape: circle, colour: blue, x: 61, y: 46.5, size: 33}
  - {part: leg, shape: square, colour: yellow, x: 49, y: 81, size: 10, repeat: {count: 2, dx: 25, dy: 0}}
  - {part: hoof, shape: square, colour: blue, x: 49, y: 91, size: 10, repeat: {count: 2, dx: 25, dy: 0}}
  - {part: head, shape: circle, colour: yellow, x: 25.5, y: 47, size: 32}
  - {part: ear, shape: triangle, colour: yellow, points: [[15, 34], [0.5, 44], [7, 53]], mirror: 25.5}
  - {part: topknot, shape: circle, colour: blue, x: 25.5, y: 30, size: 19}
  - {part: eye, shape: circle, colour: blue, x: 19, y: 47, size: 6.5, mirror: 25.5}
  - {part: nose, shape: triangle, colour: pink, x: 25.5, y: 56, size: 10, height: 7.5, rotate: 180}
  - {part: stalk, shape: triangle, colour: blue, points: [[8, 96], [16, 96], [12, 79]], mirror: 19}
  - {part: flower, shape: square, colour: pink, x: 12, y: 78, size: 7, rotate: 45, mirror: 19}
  - {part: sun, shape: circle, colour: yellow, x: 11, y: 12, size: 15}
