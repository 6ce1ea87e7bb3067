import stripAnsi from 'strip-ansi';

/** How many columns a text takes up, in the alphabets that shapedeck prints. It also stands in for yargs's string-width. */
export default function widthOf(text: string): number {
  return [...stripAnsi(text)].length;
}
