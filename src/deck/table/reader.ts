import type { CardReader } from '../card-reader.ts';
import { cardsIn } from './cards.ts';
import { csvSheet } from './csv.ts';

export const readTable: CardReader = (file, settings) => cardsIn(file.name, [csvSheet(file)], settings);
