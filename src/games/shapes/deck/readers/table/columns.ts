import { type Vocabulary, vocabulary } from '../../../../../engine/language/vocabulary.ts';
import { COLUMN_SPELLINGS } from './words.ts';

export type Column = keyof typeof COLUMN_SPELLINGS;
export const columnWord: Vocabulary<Column> = vocabulary(COLUMN_SPELLINGS);
