import { NEW_DECK } from '../../src/i18n/new-deck.ts';
import { type Command, valueFlag } from '../command.ts';
import { table } from '../view/table.ts';
import { plain } from '../view/terminal.ts';

const MOST_LISTED = 10;

export const initCommand: Command = {
  usage: 'init <dir>',
  summary: 'Start a deck of your own',
  positionals: { dir: 'its folder; no file in it is ever overwritten' },
  flags: { from: valueFlag('copy a built-in deck: shapes or emotions') },
  examples: [
    ['init my-deck', 'three cards: a text file, a table and a drawing'],
    ['init feelings --from emotions', 'a copy of Emotions to edit'],
  ],
  async run(args, terminal) {
    const { init } = await import('../../src/app/init.ts');
    const { lang } = terminal;
    const folder = args.dir as string;
    const files = await init(folder, { from: args.from as string | undefined, lang });
    const typed = plain(/\s/.test(folder) ? `"${folder}"` : folder);
    const next = (['preview', 'build'] as const).map((command) => [
      `  shapedeck ${command} ${typed}${lang === 'en' ? '' : ` --lang ${lang}`}`,
      NEW_DECK[command][lang],
    ]);
    terminal.result(
      () => ({ ok: true, folder, files, problems: [] }),
      () => [
        plain(NEW_DECK.started({ path: folder, count: files.length })[lang]),
        ...(files.length > MOST_LISTED ? [] : files.map((file) => `  ${file}`)),
        '',
        ...table(next),
      ],
    );
    return 0;
  },
};
