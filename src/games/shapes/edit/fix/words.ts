import { messages } from '../../../../engine/language/messages.ts';

export const FIX = messages('fix', {
  ways: '{card}: {count} {count|way|ways} to mend it',
  recoloured: '{card}: recoloured {count} {count|entry|entries}',
  repaint: 'recolour {count} × {shape}',
  add: 'add {count} × {shape}',
  remove: 'remove {count} × {shape}',
  room: 'there is room at x {x}, y {y}, size {size}',
  fair: 'This makes a fair card.',
  blends: 'This paints a shape in the colour of what it lies on.',
  toDraw: 'Add and remove shapes in the file, or choose a mend by its picture in: shapedeck studio',
  allPlayable: 'Every card is playable.',
  toWrite: 'Nothing was changed. Pass --write to make each first mend that only recolours.',
  tryScenery:
    'Scenery can make {count} {count|card|cards} playable with no change of colours: pass --scenery to see how.',
  byHand: 'the colours cannot be changed in this file in place => make the changes that are listed by hand',
});

export const REMIX = messages('remix', {
  done: 'Wrote {count} {count|card|cards} in new colours to {path}. Print them with: shapedeck build {path}',
  stuck: 'no colouring changes its answers => unlock an entry, or write a mirrored or repeated one as separate entries',
  uneven:
    'the answers could not be spread evenly => a deck needs about as many cards that are mostly triangles as circles and squares; check shows its balance',
});
