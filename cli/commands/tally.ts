import type { Command } from '../command.ts';
import { pageCommand } from '../page-command.ts';

export const tallyCommand: Command = pageCommand({
  name: 'tally',
  summary: 'Write or serve the page that keeps score on a phone',
  examples: [
    ['tally', 'one page for all five games'],
    ['tally --serve --host 0.0.0.0', 'open it on a phone on the same Wi-Fi'],
    ['tally my-deck --site public', 'a folder to put on a web host'],
  ],
  port: 8470,
  page: async () => (await import('../../src/engine/score/page.ts')).tallyPage,
});
