import { memoize, recordOf } from '../../../engine/core/list.ts';
import type { Advice } from '../../../engine/core/problem.ts';
import { fold } from '../../../engine/core/strings.ts';
import { translationsOf } from '../../../engine/language/built-in.ts';
import { type DeckLanguages, ENGLISH, type Language, type Name, type Text } from '../../../engine/language/language.ts';
import { allOf, joined } from '../../../engine/language/messages.ts';
import { quotable, suggestion } from '../../../engine/language/suggest.ts';
import { type Vocabulary, vocabulary } from '../../../engine/language/vocabulary.ts';
import {
  CHOICES,
  type Choice,
  COLOURS,
  type Colour,
  choiceOf,
  FEATURES,
  type Feature,
  featuresOf,
  isColour,
  isCombination,
  SHAPES,
  type ShapeKind,
} from './features.ts';
import {
  COLOUR_NAMES,
  COMBINATION_NAMES,
  FEATURE_SPELLINGS,
  FINDING,
  OTHER_SPELLINGS,
  OWN_COLOURS,
  SHAPE_NAMES,
} from './words.ts';

export type EverydayColour = keyof typeof COLOUR_NAMES;

/**
 * What a deck calls one colour, as plain data. A shape's key, if present, gives the full name of that shape in this
 * colour.
 */
export interface OwnColour extends Partial<Readonly<Record<ShapeKind, Name>>> {
  readonly id: string;
  readonly name?: Name;
  /** The everyday colour whose built-in translations are used in each language for which there is no `name`. */
  readonly everyday?: EverydayColour;
  /** Distinguishes two colours that would otherwise have the same name. */
  readonly shade?: 'dark' | 'light';
}

export type OwnColours = Readonly<Record<Colour, OwnColour>>;

/** The same data with a deck's ids in place of the slots. */
export type Published<T> = T extends Feature | Choice
  ? string
  : T extends readonly (infer Item)[]
    ? readonly Published<Item>[]
    : T extends object
      ? { readonly [Key in keyof T as Key extends Feature | Choice ? string : Key]: Published<T[Key]> }
      : T;

export const shapeWord: Vocabulary<ShapeKind> = vocabulary(
  recordOf(SHAPES, (shape) => joined(',', [SHAPE_NAMES[shape], FEATURE_SPELLINGS[shape]])),
);
/** The everyday colour for which this is an accepted spelling. */
const spelledColour: Vocabulary<EverydayColour> = vocabulary(
  recordOf(Object.keys(COLOUR_NAMES) as EverydayColour[], (colour) => FEATURE_SPELLINGS[colour]),
);
export const otherWord: Vocabulary<keyof typeof OTHER_SPELLINGS> = vocabulary(OTHER_SPELLINGS);

/** The most words that are tried as the name of one colour. */
const MOST_WORDS = 8;
const FEATURES_AND_CHOICES: readonly string[] = [...FEATURES, ...CHOICES];

function isFeature(thing: Feature | Choice): thing is Feature {
  return !thing.includes('-');
}

/** The words of a name, whatever their case and accents, and whatever stands between them. */
export function wordsOf(typed: string): string[] {
  return fold(typed).match(/[\p{L}\d]+/gu) ?? [];
}

/** A deck's ids and words for the shapes, the three colours and the choices. */
export class Names {
  private readonly colourWord: Vocabulary<string>;

  constructor(
    readonly colours: OwnColours,
    /** The deck's own languages, in which shapes and colours may also be typed. */
    readonly languages: DeckLanguages,
    /** The names as deck.yaml has them, if a colour is shown under another because it is painted as another. */
    readonly asWritten?: Names,
  ) {
    const spellings = ({ id, name = id, everyday }: OwnColour): Text =>
      joined(',', [name, everyday && FEATURE_SPELLINGS[everyday]]);
    this.colourWord = vocabulary(Object.fromEntries(Object.values(colours).map((own) => [own.id, spellings(own)])));
  }

  /** The id that files, flags and JSON use, such as `red`, `red-circle` or `green-red`. */
  readonly id: (thing: Feature | Choice) => string = memoize((thing) => {
    if (isFeature(thing)) return isColour(thing) ? this.colours[thing].id : thing;
    const ids = featuresOf(thing).map(this.id);
    return (isCombination(thing) ? ids : ids.sort((a, b) => (fold(a) < fold(b) ? -1 : 1))).join('-');
  });

  /** The name for people to read, such as "red", "red circle" or "circle and square". */
  readonly name = (thing: Feature | Choice): Text => {
    if (isFeature(thing)) return isColour(thing) ? colourName(this.colours[thing]) : SHAPE_NAMES[thing];
    if (!isCombination(thing)) return allOf(featuresOf(thing).map(this.name));
    const [colour, shape] = featuresOf(thing);
    return colourName(this.colours[colour], shape);
  };

  /** What a writer of this language would type: in English, the id, unless a colour is not shown under its id. */
  word(thing: Feature | Choice, lang: Language): string {
    const features = isFeature(thing) ? [thing] : featuresOf(thing);
    const isId = lang.code === ENGLISH.code && features.filter(isColour).every(this.isShownAsId);
    return isId ? this.id(thing) : lang.say(this.name(thing));
  }

  /** The colour that is typed, by its id or its name, in any language. A word that is both means the id. */
  readonly colour = (typed: string): Colour | undefined =>
    this.asWritten?.spelledAs(typed) ?? this.spelledAs(typed) ?? this.withId(typed);

  /** The colour that is shown under this name, in any language. */
  readonly shownAs: (typed: string) => Colour | undefined = memoize((typed) => {
    const wording = wordsOf(typed).join(' ');
    const isCalled = (slot: Colour): boolean =>
      translationsOf(this.name(slot), this.languages).some((name) => wordsOf(name).join(' ') === wording);
    const isSpelled = (slot: Colour): boolean => {
      const { name, everyday, shade } = this.colours[slot];
      return !name && !shade && everyday !== undefined && everyday === spelledColour(typed, this.languages);
    };
    return COLOURS.find(isSpelled) ?? COLOURS.find(isCalled);
  });

  /** Whether a colour's id is the name of another, as when `blue` is painted red and `pink` is painted blue. */
  isMisleading(slot: Colour): boolean {
    return !this.isShownAsId(slot) && (this.shownAs(this.id(slot)) ?? slot) !== slot;
  }

  get hasMisleadingKey(): boolean {
    return COLOURS.some((slot) => this.isMisleading(slot));
  }

  /**
   * Whether a card with these colour words goes by the names that are shown, and not by the ids. A playable card has
   * all three colours, so its words tell which, unless the names are just the ids in another order.
   */
  areShownNames(words: readonly string[]): boolean {
    return (
      words.some((word) => this.shownAs(word) && !this.withId(word)) &&
      !words.some((word) => this.withId(word) && !this.shownAs(word))
    );
  }

  private readonly isShownAsId = (slot: Colour): boolean => {
    const { id, name, everyday } = this.colours[slot];
    if (name) return wordsOf(ENGLISH.say(name)).join() === wordsOf(id).join();
    return !everyday || everyday === everydayWord(id, this.languages);
  };

  /** The colour whose id is this word or, for an everyday colour, a translation of it. */
  private withId(typed: string): Colour | undefined {
    const everyday = spelledColour(typed, this.languages);
    return COLOURS.find((slot) => {
      const id = this.id(slot);
      return (
        wordsOf(id).join() === wordsOf(typed).join() || (everyday && everyday === everydayWord(id, this.languages))
      );
    });
  }

  private spelledAs(typed: string): Colour | undefined {
    const exact = COLOURS.find((colour) => this.colours[colour].id === typed);
    if (exact) return exact;
    const wording = wordsOf(typed).join(' ');
    const isCalled = (word: string): boolean => wordsOf(word).join(' ') === wording;
    const id = this.colourWord(typed, this.languages);
    return (
      COLOURS.find((colour) => this.colours[colour].id === id) ??
      COLOURS.find((colour) => [this.id(colour), ...translationsOf(this.name(colour), this.languages)].some(isCalled))
    );
  }

  /** The choice card that is typed, in any order, case, separator and language, as in `Square+circle` or `redCircle`. */
  readonly choice = (typed: string): Choice | undefined => {
    const wording = wordsOf(typed).join(' ');
    return (
      CHOICES.find((choice) => this.id(choice) === typed) ??
      this.choiceIn(wordsOf(typed)) ??
      this.choiceIn(wordsOf(typed.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))) ??
      CHOICES.find((choice) =>
        translationsOf(this.name(choice), this.languages).some((name) => wordsOf(name).join(' ') === wording),
      )
    );
  };

  /**
   * Reads the words as two features. A colour's name may have several words, so every way to split them in two is
   * tried.
   */
  private choiceIn(all: readonly string[]): Choice | undefined {
    const feature = (some: readonly string[]): Feature | undefined =>
      shapeWord(some.join(' '), this.languages) ?? this.colour(some.join(' '));
    const split = (words: readonly string[]): Choice | undefined =>
      words
        .slice(1, MOST_WORDS)
        .map((_, index) => {
          const [a, b] = [feature(words.slice(0, index + 1)), feature(words.slice(index + 1))];
          return a && b && choiceOf(a, b);
        })
        .find(Boolean);
    return split(all) ?? split(all.filter((word) => otherWord(word, this.languages) !== 'and'));
  }

  unknownChoice(typed: string): Advice {
    return FINDING.unknownChoice({ choice: quotable(typed), hint: suggestion(typed, CHOICES.map(this.id)) });
  }

  /**
   * Prepares data for JSON output by replacing every slot among its keys and values with the deck's id. Do not pass
   * names that a user chose, such as card ids, since one that equals a slot would be replaced too.
   */
  published<T>(value: T): Published<T> {
    const id = (word: string): string =>
      FEATURES_AND_CHOICES.includes(word) ? this.id(word as Feature | Choice) : word;
    const mapped = (part: unknown): unknown => {
      if (typeof part === 'string') return id(part);
      if (typeof part !== 'object' || part === null) return part;
      if (Array.isArray(part)) return part.map(mapped);
      return Object.fromEntries(Object.entries(part).map(([key, item]) => [id(key), mapped(item)]));
    };
    return mapped(value) as Published<T>;
  }

  /** Lets `JSON.stringify` turn the names into a cache key. */
  toJSON(): unknown {
    return [this.colours, this.asWritten];
  }
}

/** The name of the colour or, if `shape` is given, of that shape in this colour. */
function colourName(own: OwnColour, shape?: ShapeKind): Text {
  const { id, name, everyday, shade } = own;
  const plain: Text = (lang) => {
    const given = (words?: Name): string | undefined => (typeof words === 'object' ? words[lang.code] : words);
    const wording = shape && given(own[shape]);
    if (wording) return wording;
    const usual = everyday && lang.say(COLOUR_NAMES[everyday]);
    const colour = given(name) ?? usual ?? lang.say(name ?? id);
    if (!shape) return colour;
    return lang.say(
      everyday && fold(colour) === fold(usual ?? '')
        ? COMBINATION_NAMES[`${everyday}-${shape}`]
        : OWN_COLOURS.combination({ colour, shape: SHAPE_NAMES[shape] }),
    );
  };
  return shade ? OWN_COLOURS[shade]({ name: plain }) : plain;
}

/**
 * The everyday colour that has this name in some language. A word for a similar colour, such as sky blue, does not
 * match.
 */
export const everydayWord: Vocabulary<EverydayColour> = vocabulary({
  ...COLOUR_NAMES,
  grey: (lang) => lang.say((lang.code === ENGLISH.code ? FEATURE_SPELLINGS : COLOUR_NAMES).grey),
});

/**
 * Assigns colour ids to the three slots. Blue, pink and yellow keep their own slots, so renaming one colour moves no
 * other.
 */
export function idsBySlot(ids: readonly string[]): Record<Colour, string> {
  const others = ids.filter((id) => !(COLOURS as readonly string[]).includes(id));
  return recordOf(COLOURS, (slot) => (ids.includes(slot) ? slot : (others.shift() ?? slot)));
}

/** The names for colours of which only the ids are known, as in a log. */
export function namesOfIds(ids: readonly string[]): Names {
  const slots = idsBySlot(ids);
  return new Names(
    recordOf(COLOURS, (slot) => ({ id: slots[slot], everyday: everydayWord(slots[slot], []) })),
    [],
  );
}

export const BUILT_IN_NAMES: Names = new Names(
  recordOf(COLOURS, (id) => ({ id, everyday: id })),
  [],
);
