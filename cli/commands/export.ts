import type { Exported } from '../../src/commands/export.ts';
import { EXPORT } from '../../src/engine/export/words.ts';
import { COUNTS } from '../../src/engine/print/words.ts';
import { table } from '../../src/engine/terminal/table.ts';
import { decksOrDefault } from '../../src/node/locate.ts';
import { type Command, DECK_OR_ALL, decksNamedIn, FORCE, listFlag, switchFlag, valueFlag } from '../command.ts';
import { flagsOfGames, INK_FLAGS } from '../print-flags.ts';
import { paragraphs, type Terminal } from '../view/terminal.ts';
import { BUILD } from '../words.ts';

export const exportCommand: Command = {
  usage: 'export <format> [deck]',
  summary: 'Write images for a print shop or a virtual table',
  positionals: {
    format: 'png or svg (an image for each side), sheet (cards side by side) or tts (Tabletop Simulator)',
    deck: DECK_OR_ALL,
  },
  flags: {
    out: valueFlag('the images go to <deck>/<format> in this folder', 'out'),
    dpi: valueFlag('pixels an inch; a sheet gets fewer if it would pass 4096 px', '300'),
    bleed: valueFlag('how far colour reaches past the cut', '0'),
    paper: valueFlag("the size of the booklets' pages: a4, letter, a5 and so on, or WxH", 'a4'),
    'base-url': valueFlag('for tts: the address at which the images will be hosted'),
    parts: listFlag('only these parts, such as picture-cards,choice-cards'),
    only: listFlag('only these cards'),
    ...flagsOfGames(false),
    'skip-invalid': switchFlag('leave out cards that have errors'),
    ...INK_FLAGS,
    force: FORCE,
  },
  examples: [
    ['export png my-deck --bleed 0.125in', 'fronts and backs for a print shop'],
    ['export tts emotions --base-url https://example.org/emotions/', 'to play online'],
  ],
  jsonOnFailure: { decks: [] },
  skipInvalidHint: EXPORT.refused,
  async run(args, terminal) {
    if (args.format !== 'svg') await (await import('../thread-pool.ts')).rerunWithLargerThreadPool();
    const { exportDecks, parseRequest } = await import('../../src/commands/export.ts');
    const request = parseRequest(args, decksNamedIn(args));
    const sources = decksOrDefault(decksNamedIn(args));
    const decks = await exportDecks(sources, request, terminal.progress);
    return {
      problems: decks.flatMap((deck) => deck.problems),
      json: () => ({ ok: true, decks: decks.map(({ problems: _, ...deck }) => deck) }),
      lines: () => paragraphs(decks.map((deck) => summary(deck, request.baseUrl, terminal))),
    };
  },
};

function summary(deck: Exported, url: string | undefined, { say, colours }: Terminal): string[] {
  const { folder, parts, skipped, savedObject } = deck;
  const rows = parts.map(({ name, pieces, files }) => [
    `  ${name}`,
    say(COUNTS.pieces({ count: pieces })),
    say(EXPORT.images({ count: files.length })),
  ]);
  const steps = savedObject
    ? [EXPORT.savedObject({ path: savedObject }), url ? EXPORT.hosted({ url }) : EXPORT.local]
    : [];
  return [
    colours.bold(say(BUILD.wrote({ path: folder }))),
    ...table(rows),
    ...(skipped.length > 0 ? [colours.yellow(say(BUILD.skipped({ cards: skipped.join(', ') })))] : []),
    ...steps.map(say),
  ];
}
