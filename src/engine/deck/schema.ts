import type { Size } from '../core/geometry.ts';
import { ENCODINGS, encodingNamed } from '../formats/encoding.ts';
import {
  described,
  either,
  type Field,
  isMap,
  keys,
  length,
  list,
  optional,
  tidied,
  translated,
  word,
  words,
} from '../formats/fields.ts';
import { header } from '../formats/validate.ts';
import type { Game } from '../game.ts';
import type { DeckLanguages, Name } from '../language/language.ts';
import { type Flags, flagFields, flagsSchema, namedSize } from './flags.ts';

/** The keys of deck.yaml that every game has, as written. */
export interface DeckFile {
  readonly game?: string;
  readonly title?: Name;
  readonly author?: string;
  readonly licence?: string;
  readonly license?: string;
  readonly encoding?: string;
  readonly fonts?: readonly string[];
  readonly card?: Size;
  readonly print?: Flags;
}

export const CREDIT_KEYS = ['author', 'licence', 'license'] as const;

export const CARD_SIDE = { least: 30, most: 600 };
export const CARD_PRESETS: Readonly<Record<string, Size>> = {
  'square-80': { width: 80, height: 80 },
  'square-70': { width: 70, height: 70 },
  'square-89': { width: 88.9, height: 88.9 },
  poker: { width: 63.5, height: 88.9 },
  'mini-euro': { width: 44, height: 68 },
};

const side = length(CARD_SIDE.least, CARD_SIDE.most);
const measured = keys({ width: described('Across, in mm.', side), height: described('Down, in mm.', side) });
const named = namedSize(CARD_PRESETS, '70x90', CARD_SIDE);
export const cardSize = either([measured, named], (typed) => (isMap(typed) ? measured : named));

const fontFiles = tidied((typed) => (typeof typed === 'string' ? [typed] : typed), list(words));

/**
 * The schema of deck.yaml. It accepts the keys of every game, so that another game's key can be told from a typo. Where
 * games share a key, the definition in `own` is used.
 */
export function deckSchema(games: readonly Game[], languages: DeckLanguages, own?: Game): Field<DeckFile> {
  const ids = games.map(({ id }) => id);
  // A deck may come from a stranger, so it cannot ask for files to be overwritten.
  const { force: _, ...flags } = flagFields(games, languages);
  return keys({
    ...header,
    game: optional(`The game that the deck is for: ${ids[0]} if left out.`, word(ids)),
    title: optional('The title, or one for each language.', translated(languages)),
    author: optional('Who made the deck. It is printed in the rules and on the box, and shown on the pages.', words),
    licence: optional('What others may do with the deck, such as CC BY 4.0. It goes wherever the author does.', words),
    license: optional('Another spelling of licence.', words),
    card: optional(
      `The size of a card: {width, height} in mm, or one of ${Object.keys(CARD_PRESETS).join(', ')}.`,
      cardSize,
    ),
    fonts: optional('TTF or OTF files in the deck, which are tried in order for letters that Nunito lacks.', fontFiles),
    encoding: optional(
      "The encoding of the deck's text files that have no byte order mark and are not UTF-8.",
      tidied((typed) => (typeof typed === 'number' ? String(typed) : typed), word(ENCODINGS, encodingNamed)),
    ),
    ...Object.assign({}, ...[...games, own].map((game) => game?.settings?.(languages))),
    print: optional('Defaults for the flags of build.', flagsSchema(flags)),
  }) as Field<DeckFile>;
}
