import { messages } from '../language/messages.ts';

export const LETTER_FAULTS = messages('letter-faults', {
  missing:
    'no font has {letters} in "{text}" => add a TTF or OTF font that has these letters to the deck, with "Add a font" in the studio or in deck.yaml, as in "fonts: [fonts/NotoSans.ttf]"',
  emoji: 'the emoji {emoji} cannot be printed, so "{text}" is printed without it => remove it, or say it in words',
  rightToLeft:
    '"{text}" is in {script}, and text that runs from right to left cannot be printed yet => write it in a script that runs from left to right',
  hebrew: 'the Hebrew script',
  arabic: 'the Arabic script',
  otherScript: 'a right-to-left script',
});

export const FONT_FILE = messages('font-file', {
  absent: 'the deck has no font file "{file}" => copy it into the deck, and give its path from the deck\'s folder',
  unreadable: 'this is not a font, or it is damaged => download the TTF or OTF file again',
  tooLarge: 'this font is larger than {most} MiB => use a font for one script and one weight',
  otherFormat: 'this is a web font or a collection of fonts => use a TTF or OTF file that holds one font',
  noOutlines:
    'the letters of this font cannot be put into a PDF, as happens with colour fonts and variable OTF files => use a plain TTF or OTF file',
});
