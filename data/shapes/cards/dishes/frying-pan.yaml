name: {en: Frying pan, cs: Pánev, ru: Сковорода}
category: dishes
shapes:
  - {part: pan, shape: circle, colour: blue, x: 36, y: 63, size: 68}
  - {part: pan floor, shape: circle, colour: blue, x: 36, y: 63, size: 57}
  - {part: handle neck, shape: square, colour: blue, x: 61.46, y: 37.54, size: 10, rotate: 45}
  - {part: handle, shape: square, colour: yellow, x: 68.88, y: 30.12, size: 11, rotate: 45}
  - {part: handle, shape: square, colour: yellow, x: 76.66, y: 22.34, size: 11, rotate: 45}
  - {part: handle, shape: square, colour: yellow, x: 84.44, y: 14.56, size: 11, rotate: 45}
  - {part: hanging hole, shape: circle, colour: blue, x: 84.79, y: 14.21, size: 5}
  - {part: egg, shape: circle, colour: pink, x: 25, y: 52, size: 23}
  - {part: yolk, shape: circle, colour: yellow, x: 26, y: 51, size: 11.5}
  - {part: egg, shape: circle, colour: pink, x: 49, y: 62, size: 22}
  - {part: yolk, shape: circle, colour: yellow, x: 50, y: 61, size: 11}
  - {part: egg, shape: circle, colour: pink, x: 29, y: 77, size: 20}
  - {part: yolk, shape: circle, colour: yellow, x: 30, y: 76, size: 10}
  - {part: potato, shape: circle, colour: yellow, x: 45, y: 80, size: 7}
  - {part: potato, shape: circle, colour: yellow, x: 52.5, y: 77.5, size: 7}
  - {part: cheese, shape: triangle, colour: yellow, x: 43, y: 44, size: 9, height: 8, rotate: 20}
  - {part: cheese, shape: triangle, colour: yellow, x: 15.5, y: 67, size: 8, height: 7, rotate: -25}
  - {part: spatula handle, shape: triangle, colour: blue, points: [[86, 62], [81.5, 97], [90.5, 97]]}
  - {part: spatula neck, shape: triangle, colour: blue, x: 86, y: 65.5, size: 18, height: 9, rotate: 180}
  - {part: spatula, shape: square, colour: yellow, x: 86, y: 52, size: 18}
  - {part: spatula slot, shape: triangle, colour: pink, x: 82, y: 52, size: 4.5, height: 13, rotate: 180, mirror: 86}
