import { messages } from '../language/messages.ts';

export const DECK_ZIP = messages('deck-zip', {
  damaged: 'this is not a zip, or it is damaged => download or pack it again',
  tooLarge: 'the deck holds more than {most} MiB => leave out what is no card, or split it into two decks',
  outside: 'the zip has a file named "{path}", which would lie outside the deck => pack the deck’s own folder again',
  locked: 'this zip needs a password => pack the deck again without one',
  innerZip: 'this zip holds another, "{path}" => unpack it, and open that one',
  several: 'this zip holds {count} decks => pack only one',
  garbled:
    'the zip does not say which letters are in the name "{path}" => rename that file with the letters a to z, and pack the deck again',
  noDeck: 'there is no deck in this zip => pack one folder, which has deck.yaml or a cards folder in it',
});

export const STUDIO_COMMAND = messages('studio-command', {
  title: 'shapedeck studio',
  noScript: 'The studio needs JavaScript.',
  at: 'The studio is at {address}',
  savesToFolder: 'Changes are saved in {path}. Ctrl+C stops it.',
  savesToBrowser: 'Decks that you make are kept in the browser. Ctrl+C stops it.',
  file: 'Open it in a browser to print a game or draw a deck. It needs no network.',
  sharedFile: 'It opens on this deck in a browser, to play, print, keep score or make a copy. It needs no network.',
  notDeckFile:
    '{path} is not a file of the deck, or a link leads out of the deck to it => change it in another program',
});
