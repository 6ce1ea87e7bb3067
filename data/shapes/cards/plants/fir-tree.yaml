name: {en: Fir tree, cs: Jedle, ru: Ёлка}
category: plants
shapes:
  - {part: trunk, shape: square, colour: blue, x: 50, y: 89.75, size: 17.5}
  - {part: top tier, shape: triangle, colour: blue, points: [[50, 12], [26, 37], [74, 37]]}
  - {part: middle tier, shape: triangle, colour: blue, points: [[50, 29], [13, 59], [87, 59]], lock: true}
  - {part: bottom tier, shape: triangle, colour: blue, points: [[50, 49], [2, 81], [98, 81]]}
  - {part: star, shape: square, colour: yellow, x: 50, y: 9, size: 11, rotate: 45}
  - {part: star centre, shape: square, colour: pink, x: 50, y: 9, size: 5, rotate: 45}
  - {part: bauble, shape: circle, colour: yellow, x: 50, y: 22.5, size: 7}
  - {part: bauble, shape: circle, colour: yellow, x: 50, y: 40, size: 8}
  - {part: bauble, shape: circle, colour: yellow, x: 74, y: 40.5, size: 7.5}
  - {part: bauble, shape: circle, colour: yellow, x: 87, y: 62.5, size: 7.5}
  - {part: bauble, shape: circle, colour: yellow, x: 67, y: 52, size: 7.5}
  - {part: bauble, shape: circle, colour: yellow, x: 81, y: 75.5, size: 7.5}
  - {part: eye, shape: circle, colour: yellow, x: 58.5, y: 65, size: 11}
  - {part: pupil, shape: circle, colour: blue, x: 58, y: 65.5, size: 5.5}
  - {part: bauble, shape: circle, colour: yellow, x: 26, y: 40.5, size: 7.5}
  - {part: bauble, shape: circle, colour: yellow, x: 13, y: 62.5, size: 7.5}
  - {part: bauble, shape: circle, colour: yellow, x: 33, y: 52, size: 7.5}
  - {part: bauble, shape: circle, colour: yellow, x: 19, y: 75.5, size: 7.5}
  - {part: eye, shape: circle, colour: yellow, x: 41.5, y: 65, size: 11}
  - {part: pupil, shape: circle, colour: blue, x: 42, y: 65.5, size: 5.5}
  - {part: smile, shape: triangle, colour: pink, points: [[44, 72.5], [56, 72.5], [50, 78.5]]}
  - {part: present, shape: square, colour: pink, x: 24, y: 93, size: 11}
  - {part: bow, shape: triangle, colour: yellow, points: [[24, 87.5], [30, 81.8], [32, 87.5]]}
  - {part: bow, shape: triangle, colour: yellow, points: [[24, 87.5], [18, 81.8], [16, 87.5]]}
  - {part: present, shape: square, colour: yellow, x: 76, y: 93, size: 11}
  - {part: bow, shape: triangle, colour: pink, points: [[76, 87.5], [82, 81.8], [84, 87.5]]}
  - {part: bow, shape: triangle, colour: pink, points: [[76, 87.5], [70, 81.8], [68, 87.5]]}
