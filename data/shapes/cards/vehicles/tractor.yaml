name: {en: Tractor, cs: Traktor, ru: Трактор}
category: vehicles
shapes:
  - {part: smoke, shape: circle, colour: blue, x: 83, y: 18, size: 8}
  - {part: smoke, shape: circle, colour: blue, x: 91, y: 9.5, size: 13}
  - {part: exhaust, shape: square, colour: blue, x: 79, y: 29.5, size: 9, repeat: {count: 2, dx: 0, dy: 9}}
  - {part: chassis, shape: square, colour: blue, x: 58.5, y: 69.4, size: 11}
  - {part: body, shape: square, colour: pink, x: 49.5, y: 56.5, size: 13}
  - {part: cab, shape: square, colour: pink, x: 36, y: 30, size: 40}
  - {part: bonnet, shape: square, colour: pink, x: 66, y: 53, size: 20, repeat: {count: 2, dx: 20, dy: 0}}
  - {part: windscreen, shape: triangle, colour: yellow, points: [[56, 10], [56, 43], [68, 43]]}
  - {part: window, shape: square, colour: blue, x: 36, y: 28.5, size: 31}
  - {part: roof, shape: square, colour: blue, x: 16, y: 5, size: 10, repeat: {count: 5, dx: 10, dy: 0}}
  - {part: farmer, shape: circle, colour: yellow, x: 36, y: 32.5, size: 21}
  - {part: hat, shape: triangle, colour: yellow, points: [[22, 26], [50, 26], [36, 15.5]]}
  - {part: eye, shape: circle, colour: blue, x: 32, y: 30, size: 4.2, mirror: 36}
  - {part: smile, shape: triangle, colour: pink, points: [[30.5, 34], [41.5, 34], [36, 41.2]]}
  - {part: big tyre, shape: circle, colour: blue, x: 27, y: 73, size: 46}
  - {part: tread, shape: square, colour: blue, x: 35.2, y: 53.1, size: 8.5, rotate: 22.5, ring: {count: 8, x: 27, y: 73}}
  - {part: big wheel, shape: circle, colour: yellow, x: 27, y: 73, size: 29}
  - {part: big hub, shape: circle, colour: pink, x: 27, y: 73, size: 12}
  - {part: small tyre, shape: circle, colour: blue, x: 81, y: 81, size: 34}
  - {part: small wheel, shape: circle, colour: yellow, x: 81, y: 81, size: 20}
  - {part: small hub, shape: circle, colour: pink, x: 81, y: 81, size: 8}
  - {part: headlight, shape: circle, colour: yellow, x: 89, y: 51, size: 9}
  - {part: vent, shape: square, colour: yellow, x: 62, y: 49, size: 6, repeat: {count: 2, dx: 0, dy: 8}, mirror: 66}
