name: {en: Mermaid, cs: Mořská panna, ru: Русалка}
category: sea
shapes:
  - {part: hair, shape: circle, colour: pink, x: 17, y: 37, size: 17, mirror: 37}
  - {part: hair, shape: circle, colour: pink, x: 37, y: 22, size: 39}
  - {part: fin, shape: triangle, colour: blue, points: [[79, 72], [70, 48], [85, 58]]}
  - {part: fin, shape: triangle, colour: blue, points: [[79, 72], [99, 59], [85, 58]]}
  - {part: tail, shape: circle, colour: blue, x: 76, y: 77, size: 15}
  - {part: tail, shape: circle, colour: blue, x: 66, y: 85, size: 19}
  - {part: tail, shape: circle, colour: blue, x: 52, y: 85, size: 24}
  - {part: tail, shape: circle, colour: blue, x: 38, y: 75, size: 29}
  - {part: arm, shape: triangle, colour: yellow, points: [[29, 45], [29, 57], [6, 68]]}
  - {part: arm, shape: triangle, colour: yellow, points: [[45, 46], [45, 57], [72, 42]]}
  - {part: body, shape: square, colour: yellow, x: 37, y: 54, size: 19}
  - {part: top, shape: triangle, colour: pink, points: [[37, 54], [29.5, 49], [29.5, 59]], mirror: 37}
  - {part: head, shape: circle, colour: yellow, x: 37, y: 30, size: 30}
  - {part: eye, shape: circle, colour: blue, x: 31, y: 28, size: 6, mirror: 37}
  - {part: smile, shape: triangle, colour: pink, x: 37, y: 37, size: 12, height: 6.5, rotate: 180}
  - {part: scale, shape: square, colour: yellow, x: 38, y: 76, size: 8, rotate: 45}
  - {part: bubble, shape: square, colour: blue, x: 76, y: 22, size: 7, rotate: 45}
  - {part: bubble, shape: square, colour: blue, x: 87, y: 12, size: 8, rotate: 45}
