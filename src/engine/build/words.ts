import { messages } from '../language/messages.ts';

export const DIFF = messages('diff', {
  noBuild: 'there is no build in "{path}" to compare with => run build first, or give its --out',
  damaged:
    'this manifest is damaged, so there is nothing to compare with => run build without --changed to write a new one',
  foreign:
    'this is not a manifest of shapedeck, so there is nothing to compare with => give the --out of your build, or move the file and build again',
  replaced:
    'the last manifest could not be read, and the new one lists only the files of this build => build any other parts again before you use diff or --changed',
  changedAlone: '--changed chooses the cards itself => leave out --only, --difficulty and --category',
  added: 'new',
  removed: 'removed',
  skipped: 'no longer in the full PDF, because of its errors',
  front: 'front changed',
  back: 'back changed',
  both: 'front and back changed',
  renamed: 'name {from} → {to}',
  none: 'Nothing has changed since the last build.',
  remade: '{path} has changed: print it again.',
  toReprint: 'build --changed reprints {count} {count|card|cards}.',
  nothingToReprint: 'There is nothing to reprint.',
  upToDate: 'The full PDFs in {path} are up to date.',
  upToDateWithout: 'The full PDFs in {path} are up to date, but lack the cards that have errors.',
  sinceLast: 'Since the last build:',
  more: 'and {count} more',
  reprintWith: 'To reprint just {count} {count|card|cards}: {command}',
  printAgain: 'That is {count} cards: print their PDFs again.',
  replacedCards: 'This replaces the last reprint, which also held: {cards}.',
  reprintBoth: 'If you have not printed that one yet, print them all with: {command}',
  printAll: 'If you have not printed that one yet, print the full PDFs.',
  followed: 'As in the last build: {flags}',
});

export const ONE_FILE = messages('one-file', {
  instructions: '{part}: instructions',
  mixedLayouts:
    'these cards were printed in different layouts, so no one setting of the printer suits them all => give one --layout, or leave out --one-file',
  plain: 'Print pages {first} to {last} of {name} on plain paper.',
  card: 'Print pages {first} to {last} of {name} on stiff paper (160 gsm).',
});

/** Files of an earlier build that must not be printed. */
export const STALE = messages('stale', {
  file: '{name} no longer matches the deck => run build --changed to bring it up to date',
  reprint: 'the reprint {name} no longer matches the deck => do not print it; delete it, or make a new reprint',
  oneFile: '{name} no longer matches the deck or the separate PDFs => build again with --one-file, or delete it',
  sidesApart:
    'the backs of {backs} would not land behind their fronts of {fronts} => build this side again with the same flags as the other, and print both on new sheets',
});

export const COPIES = messages('copies', {
  tooMany:
    '{copies} copies make {count} cards, and one PDF holds at most {most} => build fewer copies, and print it twice',
});
