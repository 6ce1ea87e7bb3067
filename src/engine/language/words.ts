import { messages } from './messages.ts';

export const HINTS = messages('hints', {
  didYouMean: 'did you mean "{word}"?',
  use: 'use {words}',
});

/** `name` is the language's own name for itself. */
export const LANGUAGE = messages('language', {
  name: 'English',
  and: 'and',
  or: 'or',
});
