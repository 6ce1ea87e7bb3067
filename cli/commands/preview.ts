import { PREVIEW } from '../../src/engine/preview/words.ts';
import { plain } from '../../src/engine/terminal/style.ts';
import { type Command, DECK, valueFlag } from '../command.ts';
import { INK_FLAGS } from '../print-flags.ts';
import { portOf } from '../serving.ts';

/** Always the same, so that an open page carries on when the preview is started again. */
const PORT = 8471;

export const previewCommand: Command = {
  usage: 'preview [deck]',
  summary: 'Show a deck in the browser, and follow every save',
  positionals: { deck: `${DECK}; if left out, the deck in this folder, or else shapes` },
  flags: { port: valueFlag('the port to serve on; 0 takes any free one', String(PORT)), ...INK_FLAGS },
  examples: [
    ['preview my-deck', 'see each card change as you edit it'],
    ['preview emotions --lang cs --ink mono', 'as a black-and-white printer would print it'],
  ],
  serves: () => true,
  async run(args, terminal) {
    const [{ preview }, { parseFlags }, { deckOrDefault }] = await Promise.all([
      import('../../src/commands/studio.ts'),
      import('../../src/node/flags.ts'),
      import('../../src/node/locate.ts'),
    ]);
    const { lang, colours } = terminal;
    const [port, flags] = [portOf(args, PORT), parseFlags(args)];
    const source = deckOrDefault(args.deck as string | undefined);
    const { addresses } = await preview(source, port, flags);
    const deck = source.name;
    const [address = ''] = addresses;
    terminal.result(
      () => ({ ok: true, deck, address, problems: [] }),
      () => [
        lang.say(PREVIEW.at({ deck: plain(deck), address: colours.bold(address) })),
        lang.say(PREVIEW[source.builtIn ? 'builtIn' : 'follows']),
      ],
    );
    return 0;
  },
};
