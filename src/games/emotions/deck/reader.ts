import { normalize } from 'pathe';
import { LIMITS, pastLimit } from '../../../engine/core/limits.ts';
import { recordOf } from '../../../engine/core/list.ts';
import {
  collectingProblems,
  error,
  fail,
  isError,
  type Place,
  type Problem,
  warning,
} from '../../../engine/core/problem.ts';
import { fold } from '../../../engine/core/strings.ts';
import type { Settings } from '../../../engine/deck/settings.ts';
import type { DeckSource, Parsed, SourceFile } from '../../../engine/deck/source.ts';
import { isMap } from '../../../engine/formats/fields.ts';
import { requireKnownVersion, validate } from '../../../engine/formats/validate.ts';
import { type ParsedYaml, parseYaml } from '../../../engine/formats/yaml.ts';
import { cutTextProblems } from '../../../engine/formats/yaml-cuts.ts';
import { languageCodes } from '../../../engine/language/built-in.ts';
import { type DeckLanguages, ENGLISH, nameIn } from '../../../engine/language/language.ts';
import { quotable } from '../../../engine/language/suggest.ts';
import { type Board, EMOTIONS_RULES, HOUSES, type Mode, PATHS, SPECIALS } from '../rules/board.ts';
import { actionCardsAt } from '../rules/cards.ts';
import { PLAIN_FACE } from '../rules/faces.ts';
import { SPECIAL_NAMES } from '../rules/words.ts';
import {
  cataloguePhrases,
  type Emotion,
  type EmotionsDeck,
  entryProblem,
  numberedPhrase,
  type Photo,
  type Phrase,
} from './deck.ts';
import { phraseProblems, splitPhraseProblems } from './phrase-problems.ts';
import { boardSchema, emotionSchema, phrasesSchema, type WrittenEmotion } from './schema.ts';
import { handOf } from './settings.ts';
import { EMOTIONS_DECK } from './words.ts';

/** The deck's YAML or JSON file whose name without its extension is `stem`, or the built-in deck's if there is none. */
export function deckFile(source: DeckSource, settings: Settings, stem: string): SourceFile {
  const ownName =
    source.files().find((name) => new RegExp(`^${stem}\\.(ya?ml|json)$`, 'i').test(name)) ?? `${stem}.yaml`;
  return source.has(ownName) ? source.read(ownName) : settings.builtIn.source.read(`${stem}.yaml`);
}

/** Reads emotions.yaml, phrases.yaml and board.yaml. Before the deck is drawn, `withPhotos` must add its photos. */
export function readEmotionsDeck(source: DeckSource, settings: Settings): EmotionsDeck {
  const problems = [...settings.problems];
  const read = <T>(
    stem: string,
    reader: (parsed: ParsedYaml, languages: DeckLanguages, problems: Problem[]) => T,
  ): T | undefined =>
    collectingProblems(problems, () => {
      const parsed = parseYaml(deckFile(source, settings, stem));
      requireKnownVersion(parsed);
      return reader(parsed, settings.languages, problems);
    });
  return {
    source,
    settings,
    ...(read('emotions', (...args) => readEmotions(...args, handOf(settings))) ?? { emotions: [], unread: [] }),
    ...withTranslatedPhrases(read('phrases', readPhrases) ?? {}, settings),
    board: read('board', readBoard) ?? recordOf(PATHS, () => ({})),
    problems,
  };
}

/** The phrases of phrases.yaml, and for the languages that it leaves out, those in the deck's languages/. */
function withTranslatedPhrases(
  written: EmotionsDeck['phrases'],
  { languages }: Settings,
): Pick<EmotionsDeck, 'phrases' | 'onlyPhrasesIn'> {
  const [first, second] = Object.keys(written);
  const translatedPhrases = languages
    .filter(({ code, given }) => !written[code] && (given.phrases ?? given.rhymes))
    .map(
      ({ code, catalogue, given, placeOf }) => [code, cataloguePhrases({ ...catalogue, ...given }, placeOf)] as const,
    )
    .filter(([, phrases]) => phrases.length > 0);
  return {
    phrases: { ...written, ...Object.fromEntries(translatedPhrases) },
    onlyPhrasesIn: second ? undefined : first,
  };
}

function slug(name: string): string {
  return (
    name
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '') || name
  );
}

function readEmotions(
  parsed: ParsedYaml,
  languages: DeckLanguages,
  problems: Problem[],
  hand: number,
): Pick<EmotionsDeck, 'emotions' | 'unread'> {
  const items: unknown[] = Array.isArray(parsed.value)
    ? parsed.value
    : fail('schema', EMOTIONS_DECK.listOfEmotions(), parsed.placeOf([]));
  if (items.length > LIMITS.cards) fail('limit', pastLimit('cards'), parsed.placeOf([]));
  const emotions: Emotion[] = [];
  const unread: string[] = [];
  const schema = emotionSchema(languages);
  const findDuplicates = duplicateFinder(languages);
  items.forEach((value, index) => {
    const itemProblems: Problem[] = [];
    const entry = collectingProblems(itemProblems, () =>
      validate(schema, { value, placeOf: (path) => parsed.placeOf([index, ...path]) }),
    );
    const id = entry ? idOf(entry) : guessId(value, index);
    const place = parsed.placeOf([index]);
    const emotion = entry && {
      ...entry,
      id,
      place,
      face: entry.face ?? PLAIN_FACE,
      photo: photoOf(entry, parsed.placeOf([index, 'photo'])),
    };
    if (entry && !entry.face && !entry.photo) itemProblems.push(error('schema', EMOTIONS_DECK.noFace(), place));
    if (emotion) itemProblems.push(...findDuplicates(emotion));
    if (emotion && !itemProblems.some(isError)) emotions.push(emotion);
    else unread.push(id);
    if (emotion) itemProblems.push(...['name', 'exclamation'].flatMap((key) => cutTextProblems(parsed, [index, key])));
    problems.push(...itemProblems.map((problem) => entryProblem({ id, place }, problem)));
  });
  problems.push(...shortageProblems(items.length, hand, parsed));
  return { emotions, unread };
}

function photoOf({ photo }: WrittenEmotion, place: Place): Photo | undefined {
  return photo ? { file: normalize(photo), place } : undefined;
}

function idOf({ id, name }: Pick<Emotion, 'name'> & { readonly id?: string }): string {
  return id ?? slug(ENGLISH.say(name));
}

/** The id of each item of emotions.yaml. */
export function emotionIds(items: readonly unknown[], languages: DeckLanguages): string[] {
  const schema = emotionSchema(languages);
  return items.map(
    (value, index) =>
      collectingProblems([], () => idOf(validate(schema, { value, placeOf: () => ({}) }))) ?? guessId(value, index),
  );
}

/** An id for an emotion that could not be read, made from its id or name as typed, or else from its number. */
function guessId(value: unknown, index: number): string {
  const { id, name }: Record<string, unknown> = isMap(value) ? value : {};
  const typed = id ?? (isMap(name) ? Object.values(name)[0] : name);
  return typeof typed === 'string' && typed.trim() ? slug(quotable(typed)) : `#${index + 1}`;
}

/**
 * Returns a function to call with each emotion in turn. It reports a reserved id, and a name, id or face that an
 * earlier emotion has.
 */
function duplicateFinder(languages: DeckLanguages): (emotion: Emotion) => Problem[] {
  const lines = new Map<string, number>();
  return ({ id, name, face, photo, place }) => {
    /** The line on which `key` was first seen. A new key is recorded, and gives 0. */
    const earlierLine = (key: string): number => {
      const line = lines.get(key) ?? 0;
      if (!line) lines.set(key, place.line ?? 1);
      return line;
    };
    if ((actionCardsAt('enthusiast') as readonly string[]).includes(id))
      return [error('duplicate-id', EMOTIONS_DECK.reservedName({ name: id }), place)];
    const clash = [
      ...languageCodes(languages).map((code) => ({
        typed: nameIn(name, code),
        key: `${code} ${fold(nameIn(name, code))}`,
      })),
      { typed: id, key: `id ${id}` },
    ]
      .map(({ typed, key }) => ({ name: quotable(typed), line: earlierLine(key) }))
      .find(({ line }) => line > 0);
    if (clash) return [error('duplicate-id', EMOTIONS_DECK.repeatedName(clash), place)];
    const line = earlierLine(JSON.stringify(photo?.file ?? face));
    return line ? [warning('same-face', EMOTIONS_DECK.sameFace({ name, line }), place)] : [];
  };
}

/** Too few cards for the smallest number of players is an error, and too few for the largest number is a warning. */
function shortageProblems(emotions: number, hand: number, parsed: Parsed): Problem[] {
  const { players } = EMOTIONS_RULES;
  const cards = emotions + actionCardsAt('novice').length;
  const shortfall = (count: number) => ({ cards, hand, players: count, more: count * hand - cards });
  const [seated, place] = [Math.floor(cards / hand), parsed.placeOf([])];
  if (seated < players.least) return [error('too-few-cards', EMOTIONS_DECK.tooFew(shortfall(players.least)), place)];
  if (seated >= players.most) return [];
  return [warning('too-few-cards', EMOTIONS_DECK.fewPlayers({ ...shortfall(players.most), seated }), place)];
}

function readPhrases(
  parsed: ParsedYaml,
  languages: DeckLanguages,
  problems: Problem[],
): Record<string, readonly Phrase[]> {
  const file = validate(phrasesSchema(languages), parsed);
  const given = recordOf(languageCodes(languages), (code) => {
    const { plain = [], rhymes = [] } = file[code] ?? {};
    if (plain.length + rhymes.length > LIMITS.cards) fail('limit', pastLimit('cards'), parsed.placeOf([code]));
    const phraseAt = (list: 'plain' | 'rhymes', index: number, text: string): Phrase => {
      const path = [code, list, index];
      const phrase = numberedPhrase(list === 'plain' ? 'phrase' : 'rhyme', index, text, parsed.placeOf(path));
      problems.push(...phraseProblems(parsed, path).map((problem) => entryProblem(phrase, problem)));
      return phrase;
    };
    problems.push(...['plain', 'rhymes'].flatMap((list) => splitPhraseProblems(parsed, [code, list])));
    const phrases = [
      ...plain.map((text, index) => phraseAt('plain', index, text)),
      ...rhymes.map((lines, index) => phraseAt('rhymes', index, lines.join('\n'))),
    ];
    const lines = new Map<string, number>();
    for (const { id, text, place } of phrases) {
      const line = lines.get(fold(text));
      if (line)
        problems.push(
          entryProblem({ id, place }, warning('same-phrase', EMOTIONS_DECK.repeatedPhrase({ line }), place)),
        );
      else lines.set(fold(text), place.line ?? 1);
    }
    return phrases;
  });
  return Object.fromEntries(Object.entries(given).filter(([, phrases]) => phrases.length > 0));
}

function readBoard(parsed: Parsed, languages: DeckLanguages, problems: Problem[]): Board {
  const file = validate(boardSchema(languages), parsed);
  return recordOf(PATHS, (path) => {
    const modes: Record<number, Mode> = {};
    const lines = new Map<number, number>();
    const lineOf = (key: string): number => parsed.placeOf([path, key]).line ?? 1;
    for (const [key, mode] of Object.entries(file[path] ?? {}).sort(([a], [b]) => lineOf(a) - lineOf(b))) {
      const house = Number(key);
      const special = SPECIALS[path][house];
      const place = parsed.placeOf([path, key]);
      if (!Number.isInteger(house) || house < 1 || house > HOUSES)
        problems.push(error('schema', EMOTIONS_DECK.noHouse({ house: quotable(key) }), place));
      else if (special)
        problems.push(error('schema', EMOTIONS_DECK.specialHouse({ house, special: SPECIAL_NAMES[special] }), place));
      else if (lines.has(house))
        problems.push(error('schema', EMOTIONS_DECK.repeatedHouse({ house, line: lines.get(house) as number }), place));
      else modes[house] = mode;
      lines.set(house, lineOf(key));
    }
    return modes;
  });
}
