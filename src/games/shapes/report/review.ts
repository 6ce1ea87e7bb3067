import { sum } from '../../../engine/core/list.ts';
import type { Problem } from '../../../engine/core/problem.ts';
import type { Review } from '../../../engine/game.ts';
import type { Language } from '../../../engine/language/language.ts';
import { withDefaults } from '../../../engine/print/options.ts';
import { type Style, withoutControlCharacters } from '../../../engine/terminal/style.ts';
import { table } from '../../../engine/terminal/table.ts';
import { answerFor, type Balance, balanceOf, balanceReport, ROLES } from '../deck/balance.ts';
import { categoryIcons } from '../deck/category-icons.ts';
import { isPlayable, type PictureCard, type ShapesDeck } from '../deck/deck.ts';
import { fairnessProblems } from '../deck/fair-problems.ts';
import { patternProblems } from '../print/cards/pattern-problems.ts';
import { withTextProblems } from '../print/text-problems.ts';
import { DIFFICULTIES } from '../rules/difficulty.ts';
import { COMBINATIONS } from '../rules/features.ts';
import type { Names } from '../rules/names.ts';
import { DIFFICULTY_NAMES } from '../rules/words.ts';
import { type CardFacts, cardFacts, cardReport } from './card-report.ts';
import { choiceCell } from './terminal-cells.ts';
import { CARD_TABLE, CHECK } from './words.ts';

export async function review(deck: ShapesDeck, fair = false): Promise<Review> {
  const { lang: printed, patterns } = withDefaults(deck.settings.print, deck.settings);
  const { settings, source, cards: read, problems } = withTextProblems(deck, printed);
  const { names } = settings;
  const advice = read.map((card) => [
    ...(patterns ? patternProblems(card, settings.card, names) : []),
    ...(fair && isPlayable(card)
      ? fairnessProblems(card.picture, card.place, names).map((problem) => ({ ...problem, card: card.id }))
      : []),
  ]);
  const cards = read.map(
    (card, index): PictureCard => ({ ...card, problems: [...card.problems, ...(advice[index] ?? [])] }),
  );
  const ownIcons = settings.categories.filter(({ icon, iconCard }) => iconCard || icon?.source === source);
  const ofIcons: Problem[] = [];
  await categoryIcons(deck, ownIcons, ofIcons);
  const playable = cards.filter(isPlayable);
  const balance = balanceOf(playable);
  const factsIn = (lang: Language): CardFacts[] => cards.map((card) => cardFacts(card, lang));
  return {
    problems: [...ofIcons, ...problems, ...advice.flat()],
    report: (lang) => ({
      cards: factsIn(lang).map((facts) => cardReport(facts, names)),
      balance: balanceReport(balance, names),
    }),
    lines: (style) => [
      ...cardTable(factsIn(style.lang), style, names),
      ...(playable.length > 1 ? balanceTable(balance, style, names) : []),
    ],
    summary: (tally) => CHECK.summary({ cards: cards.length, playable: playable.length, tally }),
  };
}

function cardTable(cards: readonly CardFacts[], style: Style, names: Names): string[] {
  const { lang, colours } = style;
  const heads = (['card', 'category', 'shapes', 'difficulty', ...ROLES] as const).map((head) =>
    colours.bold(lang.say(CARD_TABLE[head])),
  );
  const rows = cards.map(({ card, category, counts, difficulty, playable, problems, ...answers }) => [
    playable ? (problems.length > 0 ? colours.yellow('!') : '') : colours.red('x'),
    withoutControlCharacters(card),
    withoutControlCharacters(category ?? '?'),
    difficulty ? String(sum(Object.values(counts), (count) => count ?? 0)) : '?',
    difficulty ? lang.say(DIFFICULTY_NAMES[difficulty]) : '?',
    ...ROLES.map((role) => choiceCell(answerFor(role, answers), style, names)),
  ]);
  return rows.length > 0 ? [...table([['', ...heads], ...rows], [3]), ''] : [];
}

function balanceTable(balance: Balance, style: Style, names: Names): string[] {
  const { lang, colours } = style;
  const { least, most } = balance.fair;
  const cell = (count: number): string =>
    count < least || count > most ? colours.yellow(`! ${count}`) : String(count);
  const rows = COMBINATIONS.map((combination) => [
    choiceCell(combination, style, names),
    ...ROLES.map((role) => cell(balance[role][combination])),
  ]);
  const giveaways = balance.giveaways
    .map((found) =>
      CHECK.giveaway({ ...found, role: CARD_TABLE[found.role], combination: names.name(found.combination) }),
    )
    .map((words) => colours.yellow(withoutControlCharacters(lang.say(words))));
  const levels = DIFFICULTIES.map((level) => `${lang.say(DIFFICULTY_NAMES[level])} ${balance.difficulty[level]}`);
  return [
    colours.bold(lang.say(CHECK.balance({ least, most }))),
    ...table([['', ...ROLES.map((role) => lang.say(CARD_TABLE[role]))], ...rows], [1, 2, 3]),
    balance.even ? lang.say(CHECK.even) : colours.yellow(lang.say(CHECK.uneven)),
    ...(giveaways.length > 0 ? giveaways : [lang.say(CHECK.noGiveaway)]),
    `${lang.say(CARD_TABLE.difficulty)}: ${levels.join(', ')}`,
    '',
  ];
}
