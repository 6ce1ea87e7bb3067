import { messages } from '../src/engine/language/messages.ts';

/** What the commands say. */
export const TERMINAL = messages('terminal', {
  wrongUsage: '{reason} => see {help}',
  unknownCommand: 'unknown command "{name}" => {hint}',
  unknownFlag: 'unknown flag {name} => {hint}',
  interrupted: 'Stopped. Unfinished files were discarded, and the last output is as it was.',
});

/** Why a command line was refused. */
export const REFUSAL = messages('refusal', {
  noCommand: 'name a command',
  extra: 'did not expect "{words}"',
  noValue: '{flag} needs a value',
  notAmong: '{name} is {known}, not "{value}"',
  tooFew: 'something is missing from "{usage}"',
});

export const BUILD = messages('build', {
  wrote: 'Wrote {path}',
  total: '{sheets} in all, on {paper}: {scale}; cards: {layout}.',
  totalWithoutCards: '{sheets} in all, on {paper}: {scale}, one-sided.',
  totalWithBooklet: '{sheets} in all, on {paper}: {scale}; rulebook: {layout}.',
  bothSides: 'both sides',
  cutFiles: 'Cut files for {count} {count|sheet|sheets} are in {path}, as SVG and as DXF.',
  skipped: 'Left out for their errors: {cards}.',
  unneeded: 'Left out, since there are so few cards: {part}. To print it anyway, pass --parts {name}.',
  refused: 'Nothing was written. Mend the errors, or pass --skip-invalid to print the other cards.',
  calibrate: 'Print it on both sides of one sheet at 100%, and hold it to the light.',
});
