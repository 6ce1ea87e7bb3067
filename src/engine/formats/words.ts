import { messages } from '../language/messages.ts';

/** Faults in the files that users write. */
export const READING = messages('reading', {
  syntax:
    'cannot read this ({reason}) => check the brackets, commas, quotes and indentation here and on the line above',
  unclosed: 'the {mark} on this line is never closed => close it, or put the whole text in quotes',
  hash: '{word} is read as a comment, since it starts with # => put its value in quotes, as in "{word}"',
  cutText:
    '"{lost}" is read as a comment, and is not printed => put the whole text in quotes: {quoted}; if it is a comment, put a space after the #',
  colon: 'the colon in "{text}" makes it a key with a value => put the whole text in quotes',
  colonInBrackets:
    'a value in the brackets holds a colon => put a comma before the next key, or quotes round a text with a colon in it',
  leadingMark: 'a text cannot start with {mark} as it stands => put the whole text in quotes of another kind',
  tabs: 'this line is indented with a tab => indent with spaces',
  fence: 'the ``` marks of a chat or web page were copied too => remove those lines',
  slashComment: 'a comment cannot start with a slash => remove it, or in YAML start it with #',
  notKeys: 'the file is not made of keys with values => write one "key: value" on each line',
  emptyValue: '"{key}" is empty => fill it in',
  empty: 'the file is empty => fill it in or delete it',
  manyDocuments: 'the file holds several documents => remove the "---" line, or give each a file of its own',
  repeatedKey: '"{key}" is given twice => remove one',
  unknownAlias: 'nothing above is marked &{name} => mark a value with it, or write the value out',
  unknownKey: 'unknown key "{key}" => {hint}',
  unknownValue: 'unknown {key} "{value}" => {hint}',
  wrongValue: '{key} cannot be "{value}" => give {wanted}',
  absent: '"{key}" is missing => add it',
  blank: '"{key}" has no value => give one (put quotes round a value that starts with #)',
  decimalComma: 'write decimals with a point, as in 12.5',
  commaInText: 'if it is the end of a text with a comma in it, put that text in quotes',
  spaceAfterColon: 'put a space after the colon',
  laterVersion:
    'this file is of format version {version}, and this shapedeck reads up to version {known} => update shapedeck',
});

/** What a value should have been: each follows "give". */
export const WANTED = messages('wanted', {
  number: 'a number',
  whole: 'a whole number',
  words: 'some text',
  oneWord: 'just one of {words}',
  truth: 'true or false',
  list: 'a list, in [ ] or with a "- " before each item',
  keys: 'keys with values, as in "key: value"',
  atLeast: '{bound} or more',
  atMost: '{bound} or less',
  above: 'more than {bound}',
  items: 'exactly {count} items',
  nonEmpty: 'something that is not empty',
  length: 'a length from {least} to {most} mm; it may end in cm, in or pt',
  size: '{presets}, or a size such as {example}, from {least} to {most} mm a side',
  margin: 'a length from 0 to {most} mm, or four for top, right, bottom and left, such as 5,5,12,5',
  offset: 'two lengths of up to 20 mm, such as 0.5,-1',
});

export const LIMIT = messages('limit', {
  characters: 'this text is longer than {most} characters => shorten it',
  fileBytes: 'the file is larger than {most} MiB => split it, or take out what the deck does not need',
  values: 'the file expands to more than {most} items, or refers to itself => use fewer references',
  nesting: 'this is nested more than {most} deep => flatten some of the groups',
  cards: 'the deck has more than {most} cards => split it into several decks',
});

/** What may be typed for each, with commas between. */
export const TRUTH_SPELLINGS = messages('truth-spellings', {
  true: 'true, yes, on',
  false: 'false, no, off',
});

export const ENCODING = messages('encoding', {
  notStated:
    'the file is not saved as UTF-8, and the deck does not say which encoding it has => save it as UTF-8, or add to deck.yaml the line that spells this word correctly: {choices}',
  choice: '"encoding: {encoding}" for "{word}"',
  notAsStated: 'the file is not saved as {encoding}, so "{word}" cannot be read => save it as UTF-8',
  strayByte:
    'the file is Unicode text, but has a stray byte on this line, in "{word}" => type that word again, and save the file as UTF-8',
  zeros:
    'the file holds zero bytes, so it is either not text, or UTF-16 without a byte order mark => save it as UTF-8 text',
});

export const YAML_EDITING = messages('yaml-editing', {
  unsafe: 'this file is written in a way that cannot be changed safely from here => make the change in a text editor',
});
