import { withOnlyPieces } from '../../../engine/build/selection.ts';
import { isError, type Problem } from '../../../engine/core/problem.ts';
import type { Flags } from '../../../engine/deck/flags.ts';
import { settingsTextProblems } from '../../../engine/deck/text-problems.ts';
import type { Job } from '../../../engine/game.ts';
import type { Language } from '../../../engine/language/language.ts';
import { findNamed } from '../../../engine/language/named.ts';
import type { Memory } from '../../../engine/preview/memory.ts';
import type { PrintOptions } from '../../../engine/print/options.ts';
import { type Part, TASTER_PART } from '../../../engine/print/piece.ts';
import { mentioning } from '../../common/booklet.ts';
import { startHere } from '../../common/start-here.ts';
import { type Emotion, type EmotionsDeck, type Entry, isAbout, phrasesIn } from '../deck/deck.ts';
import { EMOTION_SPELLINGS, FLASH_CARDS } from '../deck/words.ts';
import { boardPart } from './board/index.ts';
import { boxPart } from './box/part.ts';
import { textProblems } from './cards/fitting.ts';
import { emotionCards, phraseCards } from './cards/index.ts';
import { CARD_WORDS } from './cards/words.ts';
import { type Kit, levelOf } from './kit.ts';
import { lessonParts } from './lessons.ts';
import { propsPart, tokensPart } from './props/parts.ts';
import { guide, playerAid, rulebook } from './rulebook/index.ts';
import { scoreSheet } from './score-sheet.ts';
import { taster } from './taster/index.ts';
import { trayPart } from './tray/part.ts';

const MAIN_PART = 'emotion-cards';

/**
 * All of a deck's problems, for both `check` and `build`: those found in reading it, and texts that cannot be printed.
 */
export function emotionsProblems(deck: EmotionsDeck, lang: Language, known?: Memory<boolean>): Problem[] {
  return [...deck.problems, ...settingsTextProblems(deck.settings, lang), ...textProblems(deck, lang, known)].map(
    (problem) =>
      isTooSmall(problem) ? { ...problem, hint: FLASH_CARDS.instead({ hint: problem.hint ?? '' }) } : problem,
  );
}

function isTooSmall(problem: Problem): boolean {
  return problem.code === 'too-few-cards' && isError(problem);
}

export async function emotionsJob(deck: EmotionsDeck, options: PrintOptions, flags: Flags): Promise<Job> {
  const { lang } = options;
  const all = emotionsProblems(deck, lang);
  const tooSmall = all.find(isTooSmall);
  const problems = all.filter((problem) => problem !== tooSmall && !(flags.only && problem.code === 'too-few-cards'));
  const errors = problems.filter(isError);
  const hasNoErrors = (entry: Entry): boolean => !errors.some((problem) => isAbout(problem, entry));
  const phrases = phrasesIn(deck, lang).filter(hasNoErrors);
  const skipped = new Set(errors.flatMap(({ card }) => card ?? []));
  // Phrase ids repeat in each language, so an error in another language's phrase must not mark this one as skipped.
  for (const { id } of phrases) skipped.delete(id);
  const printed = {
    ...deck,
    emotions: deck.emotions.filter(hasNoErrors),
    phrases: { ...deck.phrases, [lang.code]: phrases },
  };
  const kit = { deck: printed, options, level: levelOf(flags) };
  const chosen = chosenEmotions(printed, flags);
  const lessons = await lessonParts(kit, chosen);
  const parts = emotionsParts(kit, lessons, chosen);
  // A deck that cannot be played needs no mini-games or jokers.
  const emotionsOnly = (part: Part): Part =>
    part.name === MAIN_PART ? withOnlyPieces(part, ({ kind }) => kind === 'emotion') : part;
  return {
    parts: tooSmall && !flags.only ? parts.map(emotionsOnly) : parts,
    main: MAIN_PART,
    problems,
    unplayable: tooSmall && {
      problem: tooSmall,
      printable: [MAIN_PART, 'phrase-cards', ...lessons.map(({ name }) => name), TASTER_PART],
    },
    skipped: [...skipped],
    names: namesOf(deck.emotions),
  };
}

/** What `--only` may call these emotions. */
function namesOf(emotions: readonly Emotion[]): NonNullable<Job['names']> {
  const spelled = Object.entries(EMOTION_SPELLINGS).map(([id, name]) => ({ id, name }));
  return [...emotions, ...spelled.filter(({ id }) => emotions.some((emotion) => emotion.id === id))];
}

/** The emotions that `--only` names, or else all of them. */
function chosenEmotions({ emotions, settings }: EmotionsDeck, { only }: Flags): Emotion[] {
  const asked = only?.flatMap((typed) => findNamed(namesOf(emotions), typed, settings.languages)).map(({ id }) => id);
  return emotions.filter(({ id }) => asked?.includes(id) ?? true);
}

/** The PDFs of a game of Emotions, and after them the `lessons` and a taster of the `chosen` emotions. */
function emotionsParts(kit: Kit, lessons: readonly Part[], chosen: readonly Emotion[]): Part[] {
  const pieces: Part[] = [
    { name: 'emotion-cards', title: CARD_WORDS.emotionCards, form: 'cards', pieces: () => emotionCards(kit) },
    {
      name: 'phrase-cards',
      title: CARD_WORDS.phraseCards,
      numbered: 'phrase',
      form: 'cards',
      pieces: () => phraseCards(kit),
    },
    boardPart(kit),
    trayPart(kit),
    tokensPart(kit),
    propsPart(kit),
  ];
  const rules = mentioning(pieces, (absent) => rulebook(kit, absent));
  const parts = [...pieces, boxPart(kit), rules, playerAid(kit), scoreSheet(kit), ...lessons];
  return [...parts, taster(kit, chosen), startHere(parts, guide(kit), kit.options)];
}
