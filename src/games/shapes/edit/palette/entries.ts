// What deck.yaml should say of the three colours, once one of them is repainted or renamed.

import type { Hex } from '../../../../engine/core/colour.ts';
import { recordOf } from '../../../../engine/core/list.ts';
import { fail } from '../../../../engine/core/problem.ts';
import { fold } from '../../../../engine/core/strings.ts';
import { allLanguages } from '../../../../engine/language/built-in.ts';
import { ENGLISH, type Language, type Name } from '../../../../engine/language/language.ts';
import {
  coloursOf,
  type DeckColours,
  everydayWordsFor,
  isValidColourId,
  type PaletteEntry,
  type WrittenPalette,
} from '../../deck/colours.ts';
import type { ShapesSettings } from '../../deck/settings.ts';
import { COLOURS, type Colour, SHAPES } from '../../rules/features.ts';
import { type EverydayColour, everydayWord, idsBySlot, type Names } from '../../rules/names.ts';
import { COLOUR_NAMES } from '../../rules/words.ts';
import { COLOUR_EDITING } from './words.ts';

export type Entries = Readonly<Record<Colour, PaletteEntry>>;
export type Keys = Readonly<Record<Colour, string>>;

export function writtenPalette({ own }: ShapesSettings): WrittenPalette {
  return (own.file as { palette?: WrittenPalette }).palette ?? {};
}

export function keysOf(settings: ShapesSettings): Keys {
  return idsBySlot(Object.keys(writtenPalette(settings)));
}

/**
 * The slots in the order in which deck.yaml lists them, followed by those that it leaves out. Unlike the slots' own
 * order, it outlasts a change of keys.
 */
export function slotsAsListed(settings: ShapesSettings): Colour[] {
  const keys = keysOf(settings);
  const listed = [...Object.keys(writtenPalette(settings)), ...COLOURS];
  return COLOURS.toSorted((a, b) => listed.indexOf(keys[a]) - listed.indexOf(keys[b]));
}

/** The colours as they are, each with the name that it is shown under, so that the name does not rest on its key. */
export function entriesOf(settings: ShapesSettings): Entries {
  const [written, keys] = [writtenPalette(settings), keysOf(settings)];
  return recordOf(COLOURS, (slot) => {
    const entry = written[keys[slot]];
    const { id, name, everyday } = settings.names.colours[slot];
    return { ...(typeof entry === 'object' && entry), colour: settings.palette[slot], name: name ?? everyday ?? id };
  });
}

/** An everyday name changes with the paint, so that a green is never called blue. A name that the user chose stays. */
export function repainted(settings: ShapesSettings, slot: Colour, colour: Hex): Entries {
  const entries = entriesOf(settings);
  const { name, everyday } = settings.names.colours[slot];
  const fitting = everydayWordsFor(colour);
  const keepsName = name !== undefined || !everyday || fitting.includes(everyday);
  return { ...entries, [slot]: keepsName ? { ...entries[slot], colour } : { colour, name: fitting[0] } };
}

/** Renames a colour in the language that is printed. Fails if the name would mislead. */
export function renamed(settings: ShapesSettings, slot: Colour, typed: string, lang: Language): Entries {
  const entries = entriesOf(settings);
  const entry = entries[slot];
  const word = everydayWord(typed, settings.languages);
  if (word && !everydayWordsFor(entry.colour).includes(word))
    fail('schema', COLOUR_EDITING.looksOther({ name: typed }));
  if ((settings.names.shownAs(typed) ?? slot) !== slot) fail('schema', COLOUR_EDITING.taken({ name: typed }));
  // Words such as "sandy circle" spell out the old name, so they go with it.
  const inOtherLanguages = (words: Name | undefined): Name | undefined => {
    const others = Object.entries(typeof words === 'object' ? words : {}).filter(([code]) => code !== lang.code);
    return others.length > 0 ? Object.fromEntries(others) : undefined;
  };
  const name = typeof entry.name === 'object' ? { ...entry.name, [lang.code]: typed } : (word ?? typed);
  const shapes = recordOf(SHAPES, (shape) => inOtherLanguages(entry[shape]));
  return { ...entries, [slot]: { ...entry, ...shapes, name } };
}

/** An entry as it is written under this key. A name that the key already gives is left out. */
export function entryUnder(key: string, entry: PaletteEntry, { languages }: ShapesSettings): Hex | PaletteEntry {
  const isImplied = entry.name === (everydayWord(key, languages) ?? key);
  const rest = { ...entry, name: isImplied ? undefined : entry.name };
  return Object.values(rest).filter(Boolean).length > 1 ? rest : entry.colour;
}

export function coloursUnder(keys: Keys, entries: Entries, settings: ShapesSettings): DeckColours {
  const palette = slotsAsListed(settings).map((slot) => [keys[slot], entryUnder(keys[slot], entries[slot], settings)]);
  return coloursOf(Object.fromEntries(palette), settings.builtInPalette, settings.languages, () => ({}));
}

/** Keys that say what the colours are shown as. A colour with a name of its own keeps its key, unless that misleads. */
export function keysAsShown({ names, palette }: DeckColours, old: Keys): Keys {
  return recordOf(COLOURS, (slot) => {
    const { name, everyday, shade } = names.colours[slot];
    const key = old[slot];
    const word = everydayWord(key, names.languages);
    if (everyday && !name) {
      if (word === everyday) return key;
      return shade ? `${shade}-${everyday}` : inLanguageOf(key, everyday, names);
    }
    const misleads = (names.shownAs(key) ?? slot) !== slot || (word && !everydayWordsFor(palette[slot]).includes(word));
    if (!misleads) return key;
    const own = ENGLISH.say(name ?? key).toLowerCase();
    return isValidColourId(own, names.languages) ? own : `colour-${COLOURS.indexOf(slot) + 1}`;
  });
}

/** The word for a colour in the language of `key`, or in English. */
function inLanguageOf(key: string, colour: EverydayColour, { languages }: Names): string {
  const speaks = (lang: Language): boolean =>
    Object.values(COLOUR_NAMES).some((name) => fold(lang.say(name)) === fold(key));
  return (allLanguages(languages).find(speaks) ?? ENGLISH).say(COLOUR_NAMES[colour]).toLowerCase();
}
