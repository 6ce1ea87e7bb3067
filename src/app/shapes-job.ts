import { findNamed } from '../core/named.ts';
import type { PrintOptions } from '../core/print-options.ts';
import { fail, type Problem } from '../core/problem.ts';
import { readIcons } from '../deck/icon.ts';
import { findCategory } from '../deck/settings.ts';
import { categoriesOnCards, isPlayable, type PictureCard, type ShapesDeck } from '../deck/shapes-deck.ts';
import { kitOf } from '../games/shapes/kit.ts';
import { shapesParts } from '../games/shapes/parts.ts';
import { READING } from '../i18n/reading.ts';
import { quotable, suggestion } from '../i18n/suggest.ts';
import { difficultyOf } from '../rules/difficulty.ts';
import type { Job, JobFlags } from './job.ts';
import { loadTexts } from './texts.ts';

export function shapesJob(deck: ShapesDeck, options: PrintOptions, flags: JobFlags): Job {
  const chosen = choose(deck, flags);
  const ids = new Set(chosen.map(({ id }) => id));
  const problems: Problem[] = deck.problems.filter(({ card }) => card === undefined || ids.has(card));
  const kit = kitOf(deck, readIcons(categoriesOnCards(deck), problems), options);
  return {
    parts: shapesParts(kit, chosen.filter(isPlayable), loadTexts('shapes', options.lang)),
    problems,
    skipped: chosen.filter((card) => !isPlayable(card)).map(({ id }) => id),
    names: deck.cards,
  };
}

/** A card that could not be read may be any category's and of any difficulty, so it stays in, to be reported. */
function choose({ cards, settings }: ShapesDeck, { only, difficulty, category }: JobFlags): PictureCard[] {
  const categories = category?.map((typed) => {
    const hint = suggestion(
      typed,
      settings.categories.map(({ id }) => id),
    );
    return (
      findCategory(settings.categories, typed) ??
      fail('usage', READING.unknownValue({ key: '--category', value: quotable(typed), hint }))
    );
  });
  const asked = only && new Set(only.flatMap((typed) => findNamed(cards, typed)));
  return cards.filter(
    (card) =>
      (!asked || asked.has(card)) &&
      (!categories || !card.category || categories.includes(card.category)) &&
      (!difficulty || !card.answers || difficulty.includes(difficultyOf(card.answers.counts))),
  );
}
