import { plain } from '../../src/engine/terminal/style.ts';
import { type Command, FORCE, valueFlag } from '../command.ts';
import { SHEET_FLAGS } from '../print-flags.ts';
import { BUILD } from '../words.ts';

export const calibrateCommand: Command = {
  usage: 'calibrate',
  summary: 'Write a two-sided page that shows how far your printer shifts the backs',
  flags: {
    out: valueFlag('a folder, or the name of the PDF', 'out'),
    ...SHEET_FLAGS,
    layout: valueFlag('duplex or duplex-short', 'duplex'),
    force: FORCE,
  },
  examples: [
    ['calibrate --paper letter', 'the test page'],
    ['calibrate --back-offset 0.5,-1', 'try a correction: the page should now read 0, 0'],
  ],
  async run(args, terminal) {
    const [{ calibrate }, { parseFlags }] = await Promise.all([
      import('../../src/commands/calibrate.ts'),
      import('../../src/node/flags.ts'),
    ]);
    const path = await calibrate(parseFlags(args));
    terminal.result(
      () => ({ ok: true, path, problems: [] }),
      () => [plain(terminal.lang.say(BUILD.wrote({ path }))), terminal.lang.say(BUILD.calibrate)],
    );
    return 0;
  },
};
