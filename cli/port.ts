import { fail } from '../src/engine/core/problem.ts';
import { READING, WANTED } from '../src/engine/formats/words.ts';
import { quotable } from '../src/engine/language/suggest.ts';
import type { Arguments } from './command.ts';

const HIGHEST_PORT = 65535;

/** The `--port` that was given, or else `usual`. */
export function portOf({ port }: Arguments, usual: number): number {
  if (port === undefined) return usual;
  const wanted = !/^\d+$/.test(String(port))
    ? WANTED.whole
    : Number(port) > HIGHEST_PORT && WANTED.atMost({ bound: HIGHEST_PORT });
  return wanted ? fail('usage', READING.wrongValue({ key: '--port', value: quotable(port), wanted })) : Number(port);
}
