// These messages are kept out of words.ts, because the score page includes the whole of that file.

import { messages } from './messages.ts';

/** Faults in a deck's languages/CODE.yaml. */
export const LANGUAGE_FILE = messages('language-file', {
  badCode: '"{code}" is not the code of a language => use two or three letters, such as nl, uk or pt-br',
  twice: '{other} gives the same language => remove one of the two files',
  notSection: '"{key}" should head some texts, each on an indented line => compare it with a new file from translate',
  notText: '"{key}" is not one text => put the whole text in double quotes',
  unknown: 'there is no text "{key}", so this is not used => {hint}',
  runAgain: 'remove it, and run translate again for the texts that there are now',
  brace: '"{key}" has a brace that opens or closes no placeholder => write each as in the English: {english}',
  strayHole: '"{key}" has no placeholder {hole} => leave the words in braces as they are in the English: {english}',
  lostHole: '"{key}" has lost its placeholder {hole} => put it back, as in the English: {english}',
  halves: '"{key}" needs as many arrows as the English => write it in the form of: {english}',
  untranslated: '{count} of {total} texts are still in English => type over them; translate adds any that are missing',
  left: '{file}: {count} of {total} texts are still in English.',
  unknownLanguage: '--lang is {known}, not "{code}" => to add a language to a deck, run: shapedeck translate CODE DECK',
});

/** What `translate` says, and the comments that it writes. */
export const TRANSLATE = messages('translate', {
  noDeck:
    'a language belongs to a deck of your own => name its folder, or start one with: shapedeck init my-deck --from {game}',
  otherFile: 'this file holds something other than a language => move it, or name another file with --out',
  byHand: 'the new texts could not be added to this file => give each section and each text a line of its own',
  wrote: 'Wrote {count} {count|text|texts} to {path}. Type over them, then build with --lang {code}.',
  complete: '{path} already has every text.',
  intro: 'Type over the texts between the quotes. A text that you leave or delete stays as it was.',
  holes: 'Keep each {hole} as it is, wherever your sentence needs it. **Stars** mark bold words.',
  plurals: 'In {plural}, give the forms that your language has for {numbers}.',
  spellings: 'A section that ends in -spellings lists the words that may be typed in cards and tables.',
});
