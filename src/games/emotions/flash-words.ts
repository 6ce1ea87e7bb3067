import { messages } from '../../engine/language/messages.ts';

export const FLASH_CARDS = messages('flash-cards', {
  instead: '{hint}, or print the emotions that you have as flash cards, with build --parts emotion-cards',
});
