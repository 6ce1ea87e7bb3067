name: {en: Helicopter, cs: Vrtulník, ru: Вертолёт}
category: vehicles
shapes:
  - {part: tail fin, shape: triangle, colour: pink, points: [[80.5, 51.1], [91.5, 52.9], [86, 37]]}
  - {part: tail boom, shape: triangle, colour: pink, points: [[55, 47], [54, 68], [98, 54]]}
  - {part: tail rotor, shape: triangle, colour: blue, points: [[86, 37], [92, 26], [97, 31]], ring: {count: 4, x: 86, y: 37}}
  - {part: tail hub, shape: circle, colour: yellow, x: 86, y: 37, size: 6}
  - {part: mast, shape: square, colour: pink, x: 34, y: 27.5, size: 7, repeat: {count: 2, dx: 0, dy: -7}}
  - {part: rotor blade, shape: triangle, colour: blue, points: [[34, 14], [1, 14], [2, 22]], mirror: 34}
  - {part: rotor blade, shape: triangle, colour: blue, points: [[34, 14], [4, 2], [2, 9]], mirror: 34}
  - {part: rotor hub, shape: circle, colour: yellow, x: 34, y: 13.5, size: 7.5}
  - {part: body, shape: circle, colour: blue, x: 34, y: 55, size: 48}
  - {part: strut, shape: triangle, colour: yellow, points: [[18, 88], [27, 88], [25, 75]], mirror: 34}
  - {part: skid, shape: square, colour: blue, x: 14, y: 91, size: 6, repeat: {count: 8, dx: 6, dy: 0}}
  - {part: skid tip, shape: triangle, colour: blue, points: [[11, 88], [11, 94], [2, 84]]}
  - {part: windscreen, shape: triangle, colour: yellow, points: [[31, 36], [31, 58], [13, 58]]}
  - {part: window, shape: square, colour: yellow, x: 43.5, y: 51, size: 14}
  - {part: door handle, shape: square, colour: yellow, x: 43.5, y: 65, size: 5}
