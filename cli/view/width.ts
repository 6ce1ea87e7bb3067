import { stripVTControlCharacters } from 'node:util';

/** How many columns a text takes up, in the alphabets that shapedeck prints. */
export default function widthOf(text: string): number {
  return [...stripVTControlCharacters(text)].length;
}
