import { LIMITS, pastLimit } from '../../../../../engine/core/limits.ts';
import { collectingProblems, error, Failure, fail, type Problem, warning } from '../../../../../engine/core/problem.ts';
import { stemOf } from '../../../../../engine/deck/source.ts';
import { tidyText } from '../../../../../engine/formats/fields.ts';
import type { DeckLanguages } from '../../../../../engine/language/language.ts';
import { quotable } from '../../../../../engine/language/suggest.ts';
import type { ShapesSettings } from '../../settings.ts';
import type { Draft } from '../yaml/card-reader.ts';
import { type CardRows, categoryMeant, categoryRowOf, draftFrom, isShape } from './card-rows.ts';
import { type Columns, headerOf } from './header.ts';
import { recordsOf, type TableRecord } from './records.ts';
import type { Row, Sheet } from './sheet.ts';
import { TABLE } from './words.ts';

/** The cards on all the sheets of a file. A sheet with no header holds notes, and is passed over. */
export function cardsIn(file: string, sheets: readonly Sheet[], settings: ShapesSettings): Draft[] {
  const warnings: Problem[] = [];
  const cards: CardRows[] = [];
  const unread: Draft[] = [];
  let noCardsError = error('schema', TABLE.noTable(), { file, line: 1 });
  for (const sheet of sheets) {
    const header = headerOf(sheet, settings.languages);
    if (!header) continue;
    const place = { ...sheet.place, line: header.line };
    if (sheet.hidden) {
      warnings.push(warning('hidden-sheet', TABLE.hiddenSheet({ sheet: place.sheet ?? '' }), place));
      continue;
    }
    noCardsError = error('schema', TABLE.noRows(), place);
    const problems: Problem[] = [];
    const found = collectingProblems(problems, () => rowsByCard(sheet, header, settings.languages, warnings));
    if (found) for (const card of withRepeatedCategories(found, settings)) cards.push(card);
    else unread.push({ id: sheets.length > 1 ? `${stemOf(file)}/${place.sheet}` : stemOf(file), place, problems });
    if (cards.length > LIMITS.cards) fail('limit', pastLimit('cards'), { file });
  }
  const [first, ...others] = [...cards.map((card) => draftFrom(card, settings)), ...unread];
  if (!first) throw new Failure([noCardsError, ...warnings]);
  // A reader returns problems only on cards, so the warnings about the whole file go on its first card.
  return [{ ...first, problems: [...warnings, ...first.problems] }, ...others];
}

/**
 * Tells each card whether its table gives every card's category. Each header on a sheet starts another table, which may
 * have other habits.
 */
function withRepeatedCategories(cards: readonly CardRows[], settings: ShapesSettings): CardRows[] {
  const meaningOf = (record: TableRecord): string => categoryMeant(record.cell('category')?.text ?? '', settings);
  const repeats = new Map<Columns, TableRecord>();
  let above: TableRecord | undefined;
  for (const own of cards.flatMap(({ records }) => categoryRowOf(records) ?? [])) {
    if (above?.columns === own.columns && !repeats.has(own.columns) && meaningOf(above) === meaningOf(own))
      repeats.set(own.columns, own);
    above = own;
  }
  return cards.map((card) => ({ ...card, repeatedCategory: repeats.get(card.records[0].columns) }));
}

/** Rows with one id make one card, wherever on the sheet they stand. */
export function rowsByCard(sheet: Sheet, header: Row, languages: DeckLanguages, warnings: Problem[]): CardRows[] {
  const cards = new Map<string, CardRows>();
  let id = '';
  let categoryAbove: CardRows['categoryAbove'];
  for (const record of recordsOf(sheet, header, languages, warnings)) {
    id = tidyText(record.cell('card')?.text ?? '') || id;
    if (id.length > LIMITS.characters) fail('limit', pastLimit('characters'), record.place('card'));
    if (record.cell('category')) categoryAbove = record;
    const card = cards.get(id);
    if (card) card.records.push(record);
    else cards.set(id, { id, records: [record], categoryAbove });
  }
  return [...cards.values()].filter(({ id, records }) => {
    const isNote = !records.some((record) => isShape(record) || (id && record.cell('category')));
    if (isNote && id)
      warnings.push(warning('unread-row', TABLE.note({ text: quotable(id) }), records[0].place('card')));
    return !isNote;
  });
}
