import { dirname, join } from 'node:path';
import type { Built, WrittenFile } from '../../src/commands/build.ts';
import { rangeOf } from '../../src/engine/build/contents.ts';
import { DIFF, ONE_FILE } from '../../src/engine/build/words.ts';
import { paperName } from '../../src/engine/print/options.ts';
import { COUNTS, SHEET } from '../../src/engine/print/words.ts';
import { withoutControlCharacters } from '../../src/engine/terminal/style.ts';
import { table } from '../../src/engine/terminal/table.ts';
import { parseFlags } from '../../src/node/flags.ts';
import { decksOrDefault } from '../../src/node/locate.ts';
import { type Command, DECK_OR_ALL, decksNamedIn, FORCE, listFlag, switchFlag, valueFlag } from '../command.ts';
import { CUT_FLAGS, flagsOfGames, INK_FLAGS, SHEET_FLAGS } from '../print-flags.ts';
import { changeLines } from '../view/changes.ts';
import { replacedLines, sinceLastLines } from '../view/reprints.ts';
import { paragraphs, type Terminal } from '../view/terminal.ts';
import { BUILD } from '../words.ts';

export const buildCommand: Command = {
  usage: 'build [decks..]',
  summary: 'Write the PDFs of a deck',
  positionals: { decks: DECK_OR_ALL },
  flags: {
    out: valueFlag('each deck goes to a folder in this one', 'out'),
    parts: listFlag('only these PDFs, such as picture-cards,choice-cards, taster or worksheets'),
    only: listFlag('only these cards, to reprint/'),
    changed: switchFlag('only the cards that changed since the last build, to reprint/'),
    'one-file': switchFlag('also write every sheet to one PDF, for one print job'),
    copies: valueFlag('how many of each card, packed on shared sheets', '1'),
    ...flagsOfGames(true),
    ...flagsOfGames(false),
    'skip-invalid': switchFlag('leave out cards that have errors'),
    sides: valueFlag('both, fronts or backs', 'both'),
    reverse: switchFlag('last sheet first'),
    ...SHEET_FLAGS,
    bleed: valueFlag('how far colour reaches past the cut', '2'),
    ...CUT_FLAGS,
    ...INK_FLAGS,
    thickness: valueFlag('of one finished card, for the boxes', '0.25, or 0.5 if glued'),
    force: FORCE,
  },
  examples: [
    ['build shapes --paper letter --layout fold', 'one-sided sheets to fold and glue'],
    ['build my-deck --only cat --sides backs', "reprint one card's back"],
    ['build my-deck --changed', 'reprint just the cards that you edited'],
    ['build emotions --gap 0 --marks lines', 'the fewest cuts, with lines for scissors'],
    ['build shapes --back-offset 0.5,-1', 'correct the printer, as calibrate shows'],
  ],
  jsonOnFailure: { decks: [] },
  skipInvalidHint: BUILD.refused,
  async run(args, terminal) {
    const { build, buildReport } = await import('../../src/commands/build.ts');
    const flags = parseFlags(args, decksNamedIn(args));
    const typed = [...new Set(args.decks)];
    const sources = decksOrDefault(typed);

    const built = await build(sources, flags, terminal.progress);
    const deckArguments = ({ source }: Built): string[] => [
      typed[sources.indexOf(source)] ?? (source.builtIn ? source.name : '.'),
      ...(flags.out === undefined ? [] : ['--out', flags.out]),
    ];
    const linesOf = (deck: Built) => [
      ...summary(deck, terminal),
      ...sinceLastLines(deck, deckArguments(deck), terminal),
      ...replacedLines(deck, deckArguments(deck), terminal),
    ];
    return {
      problems: built.flatMap((deck) => deck.problems),
      json: () => ({ ok: true, decks: built.map((deck) => buildReport(deck, terminal.lang)) }),
      lines: () => paragraphs(built.map(linesOf)),
    };
  },
};

function summary(built: Built, terminal: Terminal): string[] {
  const { changes, remade = [], files, folder, skipped } = built;
  const { say } = terminal;
  if (!changes) return writtenLines(built, terminal);
  // A card with errors cannot be compared, so it may have changed.
  const isSame = changes.length === 0 && skipped.length === 0;
  const nothing = remade.length > 0 ? [] : [say(isSame ? DIFF.none : DIFF.nothingToReprint)];
  const reprint = files.length > 0 ? writtenLines(built, terminal) : [...skippedLines(built, terminal), ...nothing];
  const whole = remade.map((name) => say(DIFF.remade({ path: join(folder, name) })));
  const full = skipped.length > 0 ? DIFF.upToDateWithout : DIFF.upToDate;
  return [...changeLines(changes, built.game, terminal), ...reprint, ...whole, say(full({ path: folder }))];
}

function skippedLines({ skipped }: Built, { say, colours }: Terminal): string[] {
  return skipped.length > 0 ? [colours.yellow(say(BUILD.skipped({ cards: skipped.join(', ') })))] : [];
}

/** Whether to label a file "both sides". Files of cards are not labelled, since the summary's last line covers them. */
function isTwoSided({ pieces, pages, sheets }: WrittenFile): boolean {
  return pieces === 0 && pages > sheets;
}

function writtenLines(built: Built, terminal: Terminal): string[] {
  const { say, colours } = terminal;
  const { folder, files, sheets, hasCards, unneeded, options, followed, oneFile } = built;
  const total = hasCards ? BUILD.total : files.some(isTwoSided) ? BUILD.totalWithBooklet : BUILD.totalWithoutCards;
  const paper = paperName(options.paper);
  const cutFiles = files.filter(({ path }) => path.endsWith('.dxf'));
  const rows = files
    .filter(({ path }) => !/\.(dxf|svg)$/.test(path))
    .map((file) => [
      `  ${withoutControlCharacters(file.path)}`,
      file.pieces > 0 ? say(COUNTS.pieces({ count: file.pieces })) : '',
      file.sheets > 0 ? say(COUNTS.sheets({ count: file.sheets })) : '',
      isTwoSided(file) ? say(BUILD.bothSides) : '',
    ]);
  return [
    colours.bold(say(BUILD.wrote({ path: folder }))),
    ...table(rows),
    ...(cutFiles[0] ? [say(BUILD.cutFiles({ path: dirname(cutFiles[0].path), count: cutFiles.length }))] : []),
    ...(['plain', 'card'] as const).flatMap((stock) => {
      const pages = oneFile && rangeOf(stock, oneFile.sections);
      return pages ? say(ONE_FILE[stock]({ ...pages, name: oneFile.name })) : [];
    }),
    ...(followed.length > 0 ? [say(DIFF.followed({ flags: followed.join(' ') }))] : []),
    ...unneeded.map(({ name, title }) => say(BUILD.unneeded({ part: title, name }))),
    ...skippedLines(built, terminal),
    say(total({ sheets: COUNTS.sheets({ count: sheets }), paper, scale: SHEET.scale, layout: SHEET[options.layout] })),
  ];
}
