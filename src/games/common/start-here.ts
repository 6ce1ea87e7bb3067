import { WHITE } from '../../engine/core/colour.ts';
import { boxOf } from '../../engine/core/geometry.ts';
import { chunks, sum } from '../../engine/core/list.ts';
import type { Text } from '../../engine/language/language.ts';
import { fileNameOf, impose } from '../../engine/print/impose.ts';
import { isDuplex, type PrintOptions, paperName } from '../../engine/print/options.ts';
import type { Imposed, Part } from '../../engine/print/piece.ts';
import { COUNTS, SHEET } from '../../engine/print/words.ts';
import { group, rect } from '../../engine/scene/draw.ts';
import { type Block, columns, figure, stack } from '../../engine/scene/flow.ts';
import { GREY, SOFT_INK } from '../../engine/scene/style.ts';
import { type Booklet, bookletPages } from './booklet.ts';
import { START_HERE } from './words.ts';

export interface Guide {
  readonly title: Text;
  readonly booklet: Booklet;
  /** The top of the page, with this subtitle. */
  banner(subtitle: string): Block;
  /** How to make the game from its sheets, in order. */
  steps(): readonly string[];
}

/** One page that says which of `parts` to print on what, with their real numbers of sheets, and how to go on. */
export function startHere(parts: readonly Part[], guide: Guide, options: PrintOptions): Part {
  const { lang, layout } = options;
  const { booklet, title } = guide;
  const page = (): Block[] => {
    const files = parts.map((part) => ({ part, imposed: impose(part, title, options) }));
    const sheets = (plain: boolean): number =>
      sum(files, ({ part, imposed }) => ((part.form === 'document') === plain ? imposed.sheets : 0));
    const across = files.length > 6 ? 3 : 2;
    const rows = chunks(
      files.map(({ part, imposed }) => entry(part, imposed, booklet, options)),
      across,
    );
    const firstStep = lang.say(START_HERE[isDuplex(layout) ? 'duplex' : layout === 'fold' ? 'fold' : 'single']);
    return [
      guide.banner(lang.say(START_HERE.title)),
      booklet.tinted(
        booklet.bullets([
          lang.say(START_HERE.need({ card: sheets(false), plain: sheets(true), paper: paperName(options.paper) })),
          lang.say(START_HERE.actualSize),
        ]),
      ),
      stack(3.5, [
        booklet.heading(lang.say(START_HERE.print)),
        ...rows.map((row) => columns(row, { gap: 4, shares: Array(across).fill(1) })),
      ]),
      stack(3, [booklet.heading(lang.say(START_HERE.make)), booklet.steps([firstStep, ...guide.steps()])]),
    ];
  };
  return {
    name: 'start-here',
    title: START_HERE.title,
    form: 'document',
    pages: () => bookletPages([page()], `${lang.say(title)} · shapedeck`, options),
  };
}

/** A file, with its first page in miniature. */
function entry(part: Part, { pages, sheets }: Imposed, booklet: Booklet, options: PrintOptions): Block {
  const { lang, layout } = options;
  const first = pages[0]?.draw() ?? { ...options.paper, content: group() };
  const miniature = group(
    rect(boxOf(first), { fill: WHITE }),
    first.content,
    rect(boxOf(first), { stroke: GREY, width: 2 }),
  );
  const sides =
    part.form === 'cards' && isDuplex(layout) ? START_HERE.bothSides({ flip: SHEET[layout] }) : SHEET.single;
  const stock = START_HERE[part.form === 'document' ? 'plain' : 'card'];
  const words = stack(0.3, [
    booklet.body(fileNameOf(part, options), { weight: 'bold', fill: booklet.accent }),
    booklet.body(`**${lang.say(COUNTS.sheets({ count: sheets }))}**, ${lang.say(stock)}`, { size: 3.3, leading: 1.2 }),
    booklet.body(lang.say(sides), { size: 3.3, leading: 1.2, fill: SOFT_INK }),
  ]);
  return columns([figure(boxOf(first), miniature, 34), words], { gap: 3, shares: [2, 5], middle: true });
}
