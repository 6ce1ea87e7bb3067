import type { Command } from '../command.ts';
import { pageCommand } from '../page-command.ts';

export const playCommand: Command = pageCommand({
  name: 'play',
  summary: 'Write or serve the page on which a deck is played on a screen',
  examples: [
    ['play', 'one page for all the built-in decks'],
    ['play --serve --host 0.0.0.0', 'play on a tablet on the same Wi-Fi'],
    ['play my-deck --site public', 'a folder to put on a web host'],
  ],
  port: 8473,
  page: async () => (await import('../../src/engine/play/page.ts')).playPage,
});
