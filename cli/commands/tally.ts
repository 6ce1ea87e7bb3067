import { fail, type Problem } from '../../src/engine/core/problem.ts';
import { plain } from '../../src/engine/terminal/style.ts';
import type { Served } from '../../src/node/server.ts';
import { SERVING } from '../../src/node/words.ts';
import { type Command, DECK, FORCE, switchFlag, valueFlag } from '../command.ts';
import { portOf } from '../serving.ts';
import type { Terminal } from '../view/terminal.ts';
import { BUILD } from '../words.ts';

/** Always the same, since a browser keeps its saved game by address. */
const PORT = 8470;

export const tallyCommand: Command = {
  usage: 'tally [decks..]',
  summary: 'Write or serve the page that keeps score on a phone',
  positionals: { decks: `${DECK}; if left out, the deck in this folder, or else the built-in games` },
  flags: {
    out: valueFlag('the file to write', 'out/tally.html'),
    site: valueFlag('write a folder for a static host, which installs and works offline'),
    serve: switchFlag('serve the page, and show its address as a QR code'),
    host: valueFlag('where to serve: 0.0.0.0 lets phones on your network in', 'this computer only'),
    port: valueFlag('the port to serve on', String(PORT)),
    patterns: switchFlag('give each colour a pattern, as on cards built with --patterns'),
    force: FORCE,
  },
  examples: [
    ['tally', 'one page for all five games'],
    ['tally --serve --host 0.0.0.0', 'open it on a phone on the same Wi-Fi'],
    ['tally my-deck --site public', 'a folder to put on a web host'],
  ],
  serves: ({ serve }) => serve === true,
  async run(args, terminal) {
    const [{ parseFlags }, { decksOrDefault }] = await Promise.all([
      import('../../src/node/flags.ts'),
      import('../../src/node/locate.ts'),
    ]);
    const { lang } = terminal;
    for (const flag of ['host', 'port'])
      if (args[flag] !== undefined && !args.serve) fail('usage', SERVING.needsServe({ flag: `--${flag}` }));
    const listening = { host: (args.host as string | undefined) || undefined, port: portOf(args, PORT) };
    const sources = decksOrDefault(args.decks as string[]);
    const flags = { ...parseFlags(args), lang, langChosen: args.lang !== undefined };
    const site = args.site as string | undefined;

    // Each of the three makes the same page, with the same problems.
    const wantsFile = flags.out !== undefined || (!args.serve && site === undefined);
    const file = wantsFile ? await (await import('../../src/commands/tally.ts')).tally(sources, flags) : undefined;
    const ofSite =
      site === undefined
        ? undefined
        : await (await import('../../src/commands/tally-site.ts')).tallySite(sources, site, flags);
    const served = args.serve
      ? await (await import('../../src/commands/tally-server.ts')).serveTally(sources, listening, flags)
      : undefined;
    const problems: readonly Problem[] = file?.problems ?? ofSite ?? served?.problems ?? [];

    const wrote = [file?.path, site].flatMap((path) =>
      path === undefined ? [] : plain(lang.say(BUILD.wrote({ path }))),
    );
    const lines = [
      ...wrote,
      ...(ofSite ? [lang.say(SERVING.site)] : []),
      ...(served ? await invitation(served, terminal) : []),
    ];
    terminal.outcome(
      problems,
      () => ({
        ok: true,
        path: file?.path,
        site,
        addresses: served?.addresses,
      }),
      () => lines,
    );
    return 0;
  },
};

async function invitation(
  { addresses: [address = '', ...others], loopback }: Served,
  { lang, colours }: Terminal,
): Promise<string[]> {
  const { qrLines } = await import('../view/qr.ts');
  return [
    lang.say(SERVING.at({ address: colours.bold(address) })),
    ...others.map((other) => `  ${other}`),
    '',
    ...qrLines(address, colours),
    '',
    `${lang.say(SERVING[loopback ? 'thisComputer' : 'anyone'])} ${lang.say(SERVING.stop)}`,
  ];
}
