import { messages } from '../language/messages.ts';

export const PLAY_PAGE = messages('play-page', {
  title: 'Play',
  noScript:
    'This page needs JavaScript. If a phone only previews the file, open it in a browser, or run "shapedeck play --serve".',
});

export const PLAY_COMMAND = messages('play-command', {
  paperOnly: 'the game of {deck} cannot be played on a screen => name a deck of another game',
});
