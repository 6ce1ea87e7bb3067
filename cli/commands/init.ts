import { builtInNames } from '../../src/engine/deck/built-in.ts';
import { NEW_DECK } from '../../src/engine/deck/words.ts';
import { ENGLISH } from '../../src/engine/language/language.ts';
import { shellWord, withoutControlCharacters } from '../../src/engine/terminal/style.ts';
import { table } from '../../src/engine/terminal/table.ts';
import { GAMES } from '../../src/games/index.ts';
import { type Command, valueFlag } from '../command.ts';

const MOST_LISTED = 10;

export const initCommand: Command = {
  usage: 'init <dir>',
  summary: 'Start a deck of your own',
  positionals: { dir: 'its folder; no file in it is ever overwritten' },
  flags: { from: valueFlag(`copy a built-in deck: ${builtInNames(GAMES).join(', ')}`) },
  examples: [
    ['init my-deck', 'three cards: a text file, a table and a drawing'],
    ['init feelings --from emotions', 'a copy of Emotions to edit'],
  ],
  async run(args, { lang, say }) {
    const { init } = await import('../../src/commands/init.ts');
    const folder = args.dir as string;
    const files = await init(folder, { from: args.from, lang });
    const typed = withoutControlCharacters(shellWord(folder));
    const next = (['preview', 'build'] as const).map((command) => [
      `  shapedeck ${command} ${typed}${lang === ENGLISH ? '' : ` --lang ${lang.code}`}`,
      say(NEW_DECK[command]),
    ]);
    return {
      json: () => ({ ok: true, folder, files }),
      lines: () => [
        say(NEW_DECK.started({ path: folder, count: files.length })),
        ...(files.length > MOST_LISTED ? [] : files.map((file) => `  ${file}`)),
        '',
        ...table(next),
      ],
    };
  },
};
