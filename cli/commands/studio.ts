import type { Text } from '../../src/engine/language/language.ts';
import { STUDIO_COMMAND } from '../../src/engine/studio/words.ts';
import { parseFlags, parsePort } from '../../src/node/flags.ts';
import { deckOrDefault, locateDeck } from '../../src/node/locate.ts';
import { SERVING } from '../../src/node/words.ts';
import { type Arguments, type Command, DECK, decksNamedIn, FORCE, valueFlag } from '../command.ts';
import type { CommandOutput, Terminal } from '../view/terminal.ts';
import { BUILD } from '../words.ts';

/** The default port is fixed, because a browser stores decks separately for each address. */
const PORT = 8472;

const serves = ({ out, site }: Arguments): boolean => out === undefined && site === undefined;

export const studioCommand: Command = {
  usage: 'studio [deck]',
  summary: 'Print a game and draw a deck in the browser',
  positionals: { deck: `${DECK}; if left out, the deck in this folder, if there is one` },
  flags: {
    port: valueFlag('the port to serve on; 0 takes any free one', String(PORT)),
    out: valueFlag('write the studio as one file, which opens on the deck if you name one'),
    site: valueFlag('write a folder for a static host, which installs and works offline'),
    force: FORCE,
  },
  examples: [
    ['studio my-deck', 'draw cards, and save them to that folder'],
    ['studio --out studio.html', 'one file to hand to someone who has no terminal'],
    ['studio my-deck --out my-deck.html', 'one file that gives them your deck, to play, print or copy'],
    ['studio --site public', 'a folder to put on a web host'],
  ],
  serves,
  run: (args, terminal) => (serves(args) ? serve : write)(args, terminal),
};

async function serve(args: Arguments, { lang, say, colours }: Terminal): Promise<CommandOutput> {
  const { serveStudio } = await import('../../src/node/studio/server.ts');
  const serving = { port: parsePort(args.port ?? PORT), flags: parseFlags({ lang: args.lang }, decksNamedIn(args)) };
  const found = deckOrDefault(args.deck);
  const source = found.builtIn && args.deck === undefined ? undefined : found;
  const [address = ''] = (await serveStudio(source, serving)).addresses;
  return {
    json: () => ({ ok: true, deck: source?.name ?? null, address }),
    lines: () => [
      lang.say(STUDIO_COMMAND.at({ address: colours.bold(address) })),
      say(found.builtIn ? STUDIO_COMMAND.savesToBrowser : STUDIO_COMMAND.savesToFolder({ path: found.root })),
    ],
  };
}

async function write(args: Arguments, { lang, say }: Terminal): Promise<CommandOutput> {
  const { out, site } = args;
  const flags = { force: args.force === true, lang };
  const { deckForStudio } = await import('../../src/commands/share.ts');
  const { warningsOf } = await import('../../src/engine/studio/share/pack.ts');
  const deck = args.deck === undefined ? undefined : await deckForStudio(locateDeck(args.deck), lang);
  const path =
    out === undefined ? undefined : await (await import('../../src/commands/studio.ts')).studioFile(out, flags, deck);
  if (site !== undefined) await (await import('../../src/commands/sites.ts')).studioSite(site, flags, deck);
  const wrote = (path: string | undefined, next: Text): string[] =>
    path === undefined ? [] : [BUILD.wrote({ path }), next].map(say);
  const packed = deck?.packed;
  const holds = packed && {
    photos: packed.photos,
    artists: packed.artists,
    leftOut: packed.leftOut.map((name) => lang.say(name)),
  };
  return {
    json: () => ({ ok: true, path, site, ...holds }),
    lines: () => [
      ...wrote(path, deck ? STUDIO_COMMAND.sharedFile : STUDIO_COMMAND.file),
      ...wrote(site, SERVING.site),
      ...(packed ? warningsOf(packed).map(say) : []),
    ],
  };
}
