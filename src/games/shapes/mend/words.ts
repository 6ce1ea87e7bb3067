import { messages } from '../../../engine/language/messages.ts';

export const FIX = messages('fix', {
  recolour: '{card}: recolour {count} {count|entry|entries}',
  recoloured: '{card}: recoloured {count} {count|entry|entries}',
  amend: '{card}: colour cannot help',
  add: 'add {count} × {shape}',
  remove: 'remove {count} × {shape}',
  or: 'or',
  allPlayable: 'Every card is playable.',
  toWrite: 'Nothing was changed. Pass --write to recolour the files.',
  byHand: 'the colours cannot be changed in this file in place => make the changes that are listed by hand',
});

export const REMIX = messages('remix', {
  done: 'Wrote {count} {count|card|cards} in new colours to {path}. Print them with: shapedeck build {path}',
  stuck: 'no colouring changes its answers => unlock an entry, or write a mirrored or repeated one as separate entries',
  uneven:
    'the answers could not be spread evenly => a deck needs about as many cards that are mostly triangles as circles and squares; check shows its balance',
});
