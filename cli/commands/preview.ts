import { PREVIEW } from '../../src/engine/preview/words.ts';
import { withoutControlCharacters } from '../../src/engine/terminal/style.ts';
import { parseFlags, parsePort } from '../../src/node/flags.ts';
import { deckOrDefault } from '../../src/node/locate.ts';
import { type Command, DECK_OR_SHAPES, decksNamedIn, valueFlag } from '../command.ts';
import { INK_FLAGS } from '../print-flags.ts';

/** The default port is fixed, so that an open page reconnects when the preview is started again. */
const PORT = 8471;

export const previewCommand: Command = {
  usage: 'preview [deck]',
  summary: 'Show a deck in the browser, and follow every save',
  positionals: { deck: DECK_OR_SHAPES },
  flags: { port: valueFlag('the port to serve on; 0 takes any free one', String(PORT)), ...INK_FLAGS },
  examples: [
    ['preview my-deck', 'see each card change as you edit it'],
    ['preview emotions --lang cs --ink mono', 'as a black-and-white printer would print it'],
  ],
  serves: () => true,
  async run(args, { lang, say, colours }) {
    const { preview } = await import('../../src/commands/studio.ts');
    const [port, flags] = [parsePort(args.port ?? PORT), parseFlags(args, decksNamedIn(args))];
    const source = deckOrDefault(args.deck);
    const { addresses } = await preview(source, port, flags);
    const deck = source.name;
    const [address = ''] = addresses;
    return {
      json: () => ({ ok: true, deck, address }),
      lines: () => [
        lang.say(PREVIEW.at({ deck: withoutControlCharacters(deck), address: colours.bold(address) })),
        say(PREVIEW[source.builtIn ? 'builtIn' : 'follows']),
      ],
    };
  },
};
