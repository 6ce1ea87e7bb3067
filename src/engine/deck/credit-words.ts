import { messages } from '../language/messages.ts';

export const CREDIT = messages('credit', {
  author: 'By {author}',
  licence: 'Licence: {licence}',
});
