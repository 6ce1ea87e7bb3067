import { join } from 'node:path';
import { fail } from '../engine/core/problem.ts';
import type { Flags } from '../engine/deck/flags.ts';
import { extensionOf } from '../engine/deck/source.ts';
import { USAGE } from '../engine/deck/words.ts';
import { calibrationPdf } from '../engine/print/calibration.ts';
import { isDuplex, withDefaults } from '../engine/print/options.ts';
import { writeSingleFile } from '../node/disk/output.ts';
import { loadSettings } from '../node/load.ts';
import { deckOrDefault } from '../node/locate.ts';

/** Writes the two-sided test page, and gives its path. `out` is a folder, or a PDF's name. */
export async function calibrate(given: Flags): Promise<string> {
  // The test page uses the print settings of the deck in this folder, except for its back offset and rotation.
  const settings = loadSettings(deckOrDefault(undefined));
  const { print } = settings;
  const { paper, margin, lang } = print;
  const layout = print.layout && isDuplex(print.layout) ? print.layout : undefined;
  const options = withDefaults({ paper, margin, lang, layout, ...given }, settings);
  if (!isDuplex(options.layout)) fail('usage', USAGE.calibrateDuplex({ layout: options.layout }));
  const { out = 'out' } = given;
  const path = extensionOf(out) === 'pdf' ? out : join(out, 'calibration.pdf');
  await writeSingleFile(path, calibrationPdf(options), given);
  return path;
}
