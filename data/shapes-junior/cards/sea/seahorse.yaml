name: {en: Seahorse, cs: Mořský koník, ru: Морской конёк}
category: sea
shapes:
  - {part: crest, shape: triangle, colour: pink, points: [[44, 8], [53, 11], [53, 0.5]]}
  - {part: crest, shape: triangle, colour: pink, points: [[53, 11], [58, 20], [68, 9]]}
  - {part: crest, shape: triangle, colour: pink, points: [[60, 25], [66, 34], [75, 22]]}
  - {part: fin, shape: triangle, colour: yellow, points: [[63, 50], [83, 36], [85, 48]]}
  - {part: fin, shape: triangle, colour: yellow, points: [[63, 52], [85, 51], [80, 63]]}
  - {part: belly, shape: circle, colour: yellow, x: 50, y: 53, size: 33}
  - {part: neck, shape: circle, colour: yellow, x: 53, y: 35, size: 22}
  - {part: tail, shape: triangle, colour: yellow, points: [[47, 68], [66, 58], [63, 81]]}
  - {part: tail, shape: square, colour: yellow, x: 58.5, y: 82, size: 10, rotate: 20}
  - {part: tail, shape: square, colour: pink, x: 52, y: 91, size: 9, rotate: 60}
  - {part: tail, shape: square, colour: yellow, x: 42.5, y: 92, size: 8, rotate: 15}
  - {part: tail, shape: square, colour: pink, x: 36.5, y: 85.5, size: 7, rotate: 60}
  - {part: head, shape: circle, colour: yellow, x: 45, y: 19, size: 26}
  - {part: mouth, shape: triangle, colour: yellow, points: [[27, 25], [14, 21], [18, 36]]}
  - {part: snout, shape: square, colour: yellow, x: 29, y: 25, size: 11, rotate: -18}
  - {part: eye, shape: circle, colour: blue, x: 44, y: 17, size: 7}
  - {part: tip, shape: circle, colour: yellow, x: 40, y: 78.5, size: 7.5}
  - {part: spot, shape: square, colour: blue, x: 44, y: 54, size: 7, rotate: 45}
  - {part: bubble, shape: circle, colour: blue, x: 7, y: 15, size: 7, repeat: {count: 2, dx: 6, dy: -9}}
  - {part: weed, shape: triangle, colour: blue, points: [[4, 99], [13, 99], [6, 62]], mirror: true}
