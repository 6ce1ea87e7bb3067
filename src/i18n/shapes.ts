import { text } from './message.ts';

/** Words on the pieces of Shapes. */
export const SHAPES_PIECES = {
  pictureCards: text('picture cards', 'obrázkové karty', 'карточки с картинками'),
  choiceCards: text('choice cards', 'výběrové karty', 'карточки выбора'),
  missing: text('missing', 'chybí', 'нет'),
  unique: text('only one', 'jen jeden', 'только один'),
};
