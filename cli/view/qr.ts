import { encode } from 'uqr';
import { range } from '../../src/engine/core/list.ts';
import type { Colours } from '../../src/engine/terminal/style.ts';

/** Two rows of modules to a line. Light modules are the inked ones, which suits a dark terminal, and colour forces that. */
export function qrLines(address: string, { bgBlack, whiteBright }: Colours): string[] {
  const { data } = encode(address, { border: 2 });
  return range(Math.ceil(data.length / 2)).map((line) => {
    const [upper = [], lower = []] = data.slice(2 * line);
    return bgBlack(
      whiteBright(upper.map((dark, column) => '█▄▀ '[Number(dark) + 2 * Number(lower[column] ?? true)]).join('')),
    );
  });
}
