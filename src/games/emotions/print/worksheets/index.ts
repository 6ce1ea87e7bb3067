import { hashOfData } from '../../../../engine/build/hashes.ts';
import { chunks, memoize, range } from '../../../../engine/core/list.ts';
import type { Part } from '../../../../engine/print/piece.ts';
import type { Block } from '../../../../engine/scene/flow.ts';
import { type StreamedPage, streamedBookletPart } from '../../../common/booklet.ts';
import type { Emotion } from '../../deck/deck.ts';
import { FAMILIES } from '../../rules/cards.ts';
import type { Kit } from '../kit.ts';
import { blankFacesPage } from './blank-faces.ts';
import { chartPage } from './chart.ts';
import { answersPage, matchingPage } from './matching.ts';
import { EMOTION_WORKSHEETS } from './words.ts';

/** The most that one page holds. */
const PER_PAGE = { chart: 24, matching: 6, blankFaces: 4, answerRows: 5 };

/** The chart for the wall, the sheets for matching and for drawing, and then the answers. */
export function worksheets({ deck, options }: Kit, emotions: readonly Emotion[]): Part {
  const { lang } = options;
  const { match, ...texts } = EMOTION_WORKSHEETS;
  const words = memoize(() => hashOfData([match({ n: 1 }), ...Object.values(texts)].map((text) => lang.say(text))));
  const page = (shown: readonly Emotion[], blocks: () => Block[]): StreamedPage => ({
    blocks,
    key: () => [
      words(),
      shown.map(({ id, name, family, face, photo }) => [id, lang.say(name), family, face, photo?.bitmap]),
    ],
  });
  // Feelings of one family look most alike, so they are dealt out to different sheets.
  const byFamily = emotions.toSorted((a, b) => FAMILIES.indexOf(a.family) - FAMILIES.indexOf(b.family));
  const toMatch = emotions.length > 1 ? dealt(byFamily, PER_PAGE.matching) : [];
  const sheets = toMatch.map((faces, index) => ({ number: index + 1, faces }));
  const pages = [
    ...evenChunks(emotions, PER_PAGE.chart).map((some) => page(some, () => chartPage(some, lang))),
    ...sheets.map((sheet) => page(sheet.faces, () => matchingPage(sheet, lang))),
    ...dealt(byFamily, PER_PAGE.blankFaces).map((some) => page(some, () => blankFacesPage(some, lang))),
    ...chunks(sheets, PER_PAGE.answerRows).map((some) =>
      page(
        some.flatMap(({ faces }) => faces),
        () => answersPage(some, lang),
      ),
    ),
  ];
  return streamedBookletPart('worksheets', EMOTION_WORKSHEETS.part, deck.settings.title, options, pages);
}

/** Deals the items out in turn to as few piles as hold `most` each. */
function dealt<T>(items: readonly T[], most: number): T[][] {
  const piles = Math.ceil(items.length / most);
  return range(piles).map((pile) => items.filter((_, index) => index % piles === pile));
}

/** Cuts the list into as few pieces as hold `most` each, all of about one length. */
function evenChunks<T>(items: readonly T[], most: number): T[][] {
  const count = Math.ceil(items.length / most);
  const start = (piece: number): number => Math.ceil((piece * items.length) / count);
  return range(count).map((piece) => items.slice(start(piece), start(piece + 1)));
}
