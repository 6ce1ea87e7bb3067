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
  front: 'front changed',
  back: 'back changed',
  both: 'front and back changed',
  renamed: 'name {from} → {to}',
  none: 'Nothing has changed since the last build.',
  toReprint: 'build --changed reprints {count} {count|card|cards}.',
  nothingToReprint: 'There is nothing to reprint.',
  upToDate: 'The full PDFs in {path} are up to date.',
});

export const ONE_FILE = messages('one-file', {
  instructions: '{part}: instructions',
  mixedLayouts:
    'these cards were printed in different layouts, so no one setting of the printer suits them all => give one --layout, or leave out --one-file',
  summary: '{path} holds all of it.',
  range: 'Pages {first} to {last}: {sheets} of {stock}.',
  plain: 'plain paper',
  card: '160 g paper',
});
