import { messages } from '../language/messages.ts';

/** Faults in finding, reading and writing files. */
export const FILES = messages('files', {
  noDeck: 'there is no deck at "{path}" => give a folder of cards, a card file, or a built-in deck ({builtIn})',
  notCardFile: 'this is not a card file => save it as {extensions}',
  secondSettings: 'this file is not read, since {used} holds the settings too => keep just one of the two',
  settingsAsText: 'these settings are not read, since the name of the file ends in .txt => rename it to deck.yaml',
  outside: '"{path}" lies outside the deck => copy it into the deck\'s folder',
  linkOut:
    'this is a link that leads out of the deck, to "{target}", and only cards and pictures that the deck prints are passed on from there => to keep it with the deck, put a copy in place of the link',
  absent: '"{path}" does not exist => check the name',
  unreadable: 'cannot read "{path}" ({reason}) => check that it is a file that you may open',
  diskFull:
    'the disk is full, so nothing in "{path}" was changed => free some space, or choose another disk with --out',
  readOnly:
    'cannot write to "{path}", so nothing was changed => allow writing there, or choose another folder with --out',
  locked: '"{path}" is locked, so nothing was changed => close it in your viewer and try again',
  unwritable: 'cannot write "{path}" ({reason}), so nothing was changed => choose another place with --out',
  notPutBack:
    'writing failed, and "{path}" could not be put back as it was ({reason}) => try again; any earlier file is kept in "{folder}"',
  foreign: '"{path}" was not written by shapedeck => move it, choose another --out, or pass --force to replace it',
  folderInTheWay: '"{path}" is a folder => move it, or choose another --out',
});

export const NEW_DECK = messages('new-deck', {
  occupied: '"{path}" already holds files => give a new or empty folder',
  exists: '"{path}" exists already, so nothing was written => give a new or empty folder',
  started: 'Started a deck in {path}, with {count} files.',
  preview: 'see the cards as you edit them',
  build: 'write the PDFs',
});

export const CREDIT_FIELDS = messages('credit-fields', {
  author: 'Made by',
  authorHint: 'It is printed in the rules and on the box.',
  licence: 'Licence',
  licenceHint: 'What others may do with the deck, such as CC BY 4.0.',
  twice: '"license" and "licence" are the same setting, and only "licence" is printed => remove one of them',
});

/** Faults in what a command was asked to do. */
export const USAGE = messages('usage', {
  unknownCard: '{deck} has no card "{card}" => {hint}',
  wrongGame: '{what} is for {wanted} decks, and {deck} is not one => give another deck',
  otherGamesKey: '"{key}" is a setting of another game, and does nothing in {game} => remove it',
  nothingChosen: 'no card of {deck} matches => choose other cards or parts',
  sameFolder: 'two decks would be written to "{path}" => build them one at a time, each with its own --out',
  calibrateDuplex:
    'the {layout} layout is one-sided and always lines up => calibrate with --layout duplex or duplex-short',
});
