name: {en: Frying pan, cs: Pánev, ru: Сковорода}
category: dishes
shapes:
  - {part: handle, shape: square, colour: blue, x: 66.39, y: 33.61, size: 11, rotate: 45}
  - {part: handle, shape: square, colour: pink, x: 74.17, y: 25.83, size: 11, rotate: 45}
  - {part: handle, shape: square, colour: pink, x: 81.95, y: 18.05, size: 11, rotate: 45}
  - {part: handle, shape: square, colour: pink, x: 89.72, y: 10.28, size: 11, rotate: 45}
  - {part: hole, shape: circle, colour: yellow, x: 89.7, y: 10.3, size: 5.5}
  - {part: pan, shape: circle, colour: blue, x: 37, y: 63, size: 72}
  - {part: pan floor, shape: circle, colour: blue, x: 37, y: 63, size: 62}
  - {part: tail, shape: triangle, colour: yellow, points: [[49, 63], [63, 52], [63, 74]]}
  - {part: fin, shape: triangle, colour: pink, points: [[34, 43.5], [48, 42], [43, 52.5]]}
  - {part: fin, shape: triangle, colour: pink, points: [[34, 82.5], [48, 84], [43, 73.5]]}
  - {part: fish head, shape: square, colour: pink, x: 24.64, y: 63, size: 18, rotate: 45}
  - {part: scale, shape: square, colour: pink, x: 31, y: 50.27, size: 9, rotate: 45}
  - {part: scale, shape: square, colour: yellow, x: 37.36, y: 56.64, size: 9, rotate: 45}
  - {part: scale, shape: square, colour: pink, x: 43.73, y: 63, size: 9, rotate: 45}
  - {part: scale, shape: square, colour: yellow, x: 37.36, y: 69.36, size: 9, rotate: 45}
  - {part: scale, shape: square, colour: pink, x: 31, y: 75.73, size: 9, rotate: 45}
  - {part: eye, shape: circle, colour: yellow, x: 23, y: 61, size: 8}
  - {part: pupil, shape: circle, colour: blue, x: 22.5, y: 61, size: 4}
  - {part: spatula handle, shape: triangle, colour: blue, points: [[88, 50], [83, 98], [93, 98]]}
  - {part: spatula, shape: square, colour: blue, x: 88, y: 54, size: 18}
  - {part: slot, shape: triangle, colour: yellow, points: [[81.5, 48], [86.5, 48], [84, 60]], mirror: 88}
