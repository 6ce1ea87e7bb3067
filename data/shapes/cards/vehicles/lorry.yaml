name: {en: Lorry, cs: Nákladní auto, ru: Грузовик}
category: vehicles
shapes:
  - {part: crate, shape: square, colour: yellow, x: 11, y: 56, size: 18, repeat: {count: 3, dx: 18, dy: 0}}
  - {part: crate, shape: square, colour: yellow, x: 11, y: 38, size: 18, repeat: {count: 3, dx: 18, dy: 0}}
  - {part: present, shape: square, colour: pink, x: 18, y: 21, size: 16}
  - {part: bow, shape: triangle, colour: yellow, points: [[18, 12], [9, 5], [9, 13]], mirror: 18}
  - {part: present, shape: square, colour: yellow, x: 41, y: 22, size: 14}
  - {part: bow, shape: triangle, colour: pink, points: [[41, 14], [33, 7], [33, 15]], mirror: 41}
  - {part: label, shape: circle, colour: pink, x: 11, y: 38, size: 8, repeat: {count: 2, dx: 36, dy: 0}}
  - {part: wheel, shape: circle, colour: blue, x: 18.2, y: 84.5, size: 21, repeat: {count: 2, dx: 21.6, dy: 0}}
  - {part: front wheel, shape: circle, colour: blue, x: 77, y: 84.5, size: 21}
  - {part: chassis, shape: square, colour: pink, x: 7.4, y: 70.4, size: 10.8, repeat: {count: 3, dx: 21.6, dy: 0}}
  - {part: chassis, shape: square, colour: yellow, x: 18.2, y: 70.4, size: 10.8, repeat: {count: 2, dx: 21.6, dy: 0}}
  - {part: cab, shape: square, colour: pink, x: 71, y: 60.8, size: 30}
  - {part: bonnet, shape: square, colour: pink, x: 92.5, y: 69.3, size: 13}
  - {part: windscreen, shape: triangle, colour: blue, points: [[86, 45.8], [86, 62.8], [98, 62.8]]}
  - {part: window, shape: square, colour: yellow, x: 72, y: 57.5, size: 16}
  - {part: headlight, shape: circle, colour: yellow, x: 93.5, y: 68, size: 6, lock: true}
  - {part: hub, shape: circle, colour: yellow, x: 18.2, y: 84.5, size: 9, repeat: {count: 2, dx: 21.6, dy: 0}}
  - {part: front hub, shape: circle, colour: yellow, x: 77, y: 84.5, size: 9}
