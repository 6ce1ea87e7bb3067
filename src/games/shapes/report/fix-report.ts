import { isSameData, sum } from '../../../engine/core/list.ts';
import { type Style, withoutControlCharacters } from '../../../engine/terminal/style.ts';
import { table } from '../../../engine/terminal/table.ts';
import {
  type CardFix,
  type FileEntry,
  type Fixed,
  type Instructions,
  onlyRecolours,
  type Recolouring,
} from '../edit/fix/fix.ts';
import { FIX } from '../edit/fix/words.ts';
import { COMBINATIONS, combine } from '../rules/features.ts';
import type { Names } from '../rules/names.ts';
import { featureCell } from './terminal-cells.ts';

/**
 * One card in the output of `fix --json`. `recolour` is taken from the first mend. `amend` lists what must also be
 * added or removed, for each mend that recolours the same entries.
 */
export function fixReport({ card, file, mends, written }: CardFix, names: Names): object {
  const published = mends.map(({ recolour, remove, add, ...rest }) => ({
    recolour: recolour.map((each) => publishedRecolouring(each, names)),
    remove: remove.map((each) => ({ ...each, colour: names.id(each.colour) })),
    add: add.map((each) => ({ ...each, colour: names.id(each.colour) })),
    ...rest,
  }));
  const [first] = mends;
  const alike = mends.filter(({ recolour }) => isSameData(recolour, first.recolour));
  const amend = onlyRecolours(first) ? [] : names.published(alike.map(amendment));
  return { card, file, recolour: published[0]?.recolour, amend, written, mends: published };
}

export function publishedRecolouring(each: Recolouring, names: Names): FileEntry & { from: string; to: string } {
  return { ...each, from: names.id(each.from), to: names.id(each.to) };
}

/** How many shapes of each combination to add, or, below zero, to remove. */
function amendment({ add, remove }: Instructions): { combination: string; by: number }[] {
  const steps = [
    ...add.map(({ colour, shape }) => ({ of: combine(colour, shape), by: 1 })),
    ...remove.map(({ colour, shape, count }) => ({ of: combine(colour, shape), by: -count })),
  ];
  return COMBINATIONS.flatMap((combination) => {
    const by = sum(steps, (step) => (step.of === combination ? step.by : 0));
    return by === 0 ? [] : { combination, by };
  });
}

export function fixLines({ ok, cards, forScenery, names }: Fixed, style: Style, wasAskedToWrite: boolean): string[] {
  const { lang } = style;
  const some = (isRecolouring: boolean): boolean =>
    cards.some(({ mends }) => onlyRecolours(mends[0]) === isRecolouring);
  return [
    ...cards.flatMap((card) => cardLines(card, style, names)),
    ...(ok ? [lang.say(FIX.allPlayable)] : []),
    ...(some(false) ? [lang.say(FIX.toDraw)] : []),
    ...(some(true) && !wasAskedToWrite ? [lang.say(FIX.toWrite)] : []),
    ...(forScenery.length > 0 ? [lang.say(FIX.tryScenery({ count: forScenery.length }))] : []),
  ];
}

function cardLines({ card, mends, written }: CardFix, style: Style, names: Names): string[] {
  const { lang, colours } = style;
  const heading = written
    ? FIX.recoloured({ card, count: mends[0].recolour.length })
    : FIX.ways({ card, count: mends.length });
  const shown = written ? mends.slice(0, 1) : mends;
  const rows = shown.map((mend) => stepRows(mend, style, names));
  const lines = table(rows.flat());
  return [
    colours.bold(withoutControlCharacters(lang.say(heading))),
    ...shown.flatMap(({ fair, blends }, index) => {
      const notes = [
        ...(blends ? [colours.yellow(lang.say(FIX.blends))] : []),
        ...(fair ? [colours.green(lang.say(FIX.fair))] : []),
      ];
      const number = shown.length > 1 ? `${index + 1}.` : '  ';
      return [...lines.splice(0, rows[index]?.length), ...notes].map(
        (line, at) => `  ${at === 0 ? number : '  '} ${line}`,
      );
    }),
    '',
  ];
}

export function stepRows(
  { recolour, remove, add }: Pick<Instructions, 'recolour' | 'remove' | 'add'>,
  style: Style,
  names: Names,
): string[][] {
  const { lang } = style;
  const where = ({ file, sheet, line, column, part }: FileEntry): string => {
    const place = [file, sheet, column ? `${column}${line}` : line].filter(Boolean).join(':');
    return withoutControlCharacters(part ? `${place}  ${part}` : place);
  };
  return [
    ...recolour.map((each) => {
      const repaint = lang.say(FIX.repaint({ count: each.count, shape: names.name(combine(each.from, each.shape)) }));
      return [`${withoutControlCharacters(repaint)} → ${featureCell(each.to, style, names)}`, where(each)];
    }),
    ...remove.map((each) => [
      withoutControlCharacters(
        lang.say(FIX.remove({ count: each.count, shape: names.name(combine(each.colour, each.shape)) })),
      ),
      where({ ...each, column: undefined }),
    ]),
    ...add.map(({ colour, shape, x, y, size }) => [
      withoutControlCharacters(lang.say(FIX.add({ count: 1, shape: names.name(combine(colour, shape)) }))),
      lang.say(FIX.room({ x, y, size })),
    ]),
  ];
}
