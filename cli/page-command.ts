import { fail } from '../src/engine/core/problem.ts';
import type { DeckPage } from '../src/engine/page/html.ts';
import { parseFlags, parsePort } from '../src/node/flags.ts';
import { decksOrDefault } from '../src/node/locate.ts';
import type { Served } from '../src/node/server.ts';
import { SERVING } from '../src/node/words.ts';
import { type Command, DECK_OR_ALL, FORCE, switchFlag, valueFlag } from './command.ts';
import type { Terminal } from './view/terminal.ts';
import { BUILD } from './words.ts';

interface PageCommand extends Pick<Command, 'summary' | 'examples'> {
  /** The command's name, which is also that of the page's file. */
  readonly name: string;
  /** The default port is fixed, because a browser stores saved games separately for each address. */
  readonly port: number;
  page(): Promise<DeckPage>;
}

/** A command that writes or serves a page of decks. */
export function pageCommand({ name, port, page: loadPage, ...help }: PageCommand): Command {
  return {
    ...help,
    usage: `${name} [decks..]`,
    positionals: { decks: DECK_OR_ALL },
    flags: {
      out: valueFlag('the file to write', `out/${name}.html`),
      site: valueFlag('write a folder for a static host, which installs and works offline'),
      serve: switchFlag('serve the page, and show its address as a QR code'),
      host: valueFlag('where to serve: 0.0.0.0 lets phones on your network in', 'this computer only'),
      port: valueFlag('the port to serve on', String(port)),
      patterns: switchFlag('give each colour a pattern, as on cards built with --patterns'),
      force: FORCE,
    },
    serves: ({ serve }) => serve === true,
    async run(args, terminal) {
      const { servePage, writePage } = await import('../src/commands/deck-page.ts');
      const page = await loadPage();
      const { lang, say } = terminal;
      const { decks = [], site } = args;
      for (const flag of ['host', 'port'])
        if (args[flag] !== undefined && !args.serve) fail('usage', SERVING.needsServe({ flag: `--${flag}` }));
      const listening = { host: args.host || undefined, port: parsePort(args.port ?? port) };
      const sources = decksOrDefault(decks, page.builtInDecks);
      const flags = { ...parseFlags(args, decks), lang, langChosen: args.lang !== undefined };

      // The file, the site and the server all make the same page, so the problems of only one are reported.
      const wantsFile = flags.out !== undefined || (!args.serve && site === undefined);
      const file = wantsFile ? await writePage(page, sources, flags) : undefined;
      const writtenSite =
        site === undefined
          ? undefined
          : await (await import('../src/commands/sites.ts')).pageSite(page, sources, site, flags);
      const served = args.serve ? await servePage(page, sources, listening, flags) : undefined;

      const lines = [
        ...[file?.path, site].flatMap((path) => (path === undefined ? [] : say(BUILD.wrote({ path })))),
        ...(writtenSite ? [say(SERVING.site)] : []),
        ...(served ? await addressLines(served, terminal) : []),
      ];
      const { problems } = file ?? writtenSite ?? served ?? {};
      const json = () => ({ ok: true, path: file?.path, site, addresses: served?.addresses });
      return { problems, json, lines: () => lines };
    },
  };
}

async function addressLines(
  { addresses: [address = '', ...others], loopback }: Served,
  { lang, say, colours }: Terminal,
): Promise<string[]> {
  const { renderUnicodeCompact } = await import('uqr');
  // The QR code's light squares are drawn as characters, so it must be white on black whatever the terminal's theme.
  const code = renderUnicodeCompact(address, { border: 2 }).split('\n');
  return [
    lang.say(SERVING.at({ address: colours.bold(address) })),
    ...others.map((other) => `  ${other}`),
    '',
    ...code.map((line) => colours.bgBlack(colours.whiteBright(line))),
    '',
    `${say(SERVING[loopback ? 'thisComputer' : 'anyone'])} ${say(SERVING.stop)}`,
  ];
}
