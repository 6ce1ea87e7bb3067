import { parseFlags } from '../../src/node/flags.ts';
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
  async run(args, { say }) {
    const { calibrate } = await import('../../src/commands/calibrate.ts');
    const path = await calibrate(parseFlags(args));
    return { json: () => ({ ok: true, path }), lines: () => [BUILD.wrote({ path }), BUILD.calibrate].map(say) };
  },
};
