import { TRANSLATE } from '../../src/engine/language/file-words.ts';
import { deckOrDefault } from '../../src/node/locate.ts';
import { type Command, switchFlag, valueFlag } from '../command.ts';

export const translateCommand: Command = {
  usage: 'translate <code> [deck]',
  summary: 'Write the texts of a new language, to be typed over',
  positionals: { code: "the language's code, such as nl or uk", deck: 'its folder; if left out, this one' },
  flags: {
    all: switchFlag("also the terminal's messages, and the names in both built-in decks"),
    out: valueFlag('the file to write or add to', 'languages/CODE.yaml in the deck'),
  },
  examples: [
    ['translate nl my-deck', 'then print it with: shapedeck build my-deck --lang nl'],
    ['translate de my-deck', 'change some words of a built-in language'],
  ],
  async run(args, { lang, say }) {
    const { translate } = await import('../../src/commands/translate.ts');
    const code = (args.code as string).toLowerCase();
    const flags = { all: args.all === true, out: args.out, lang };
    const { path, added } = await translate(code, deckOrDefault(args.deck), flags);
    const words = added > 0 ? TRANSLATE.wrote({ count: added, path, code }) : TRANSLATE.complete({ path });
    return { json: () => ({ ok: true, path, added }), lines: () => [say(words)] };
  },
};
