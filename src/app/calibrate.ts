import { join } from 'node:path';
import { isDuplex, withDefaults } from '../core/print-options.ts';
import { fail } from '../core/problem.ts';
import type { BuildFlags } from '../deck/print-schema.ts';
import { extensionOf } from '../deck/source.ts';
import { CALIBRATION } from '../i18n/sheets.ts';
import { USAGE } from '../i18n/usage.ts';
import { calibrationPages } from '../print/calibration.ts';
import { flipEdge } from '../print/flip.ts';
import { pdfChunks } from '../render/pdf.ts';
import { loadSettings } from './load.ts';
import { deckOrDefault } from './locate.ts';
import { writeAlone } from './output.ts';

/** Writes the two-sided test page, and gives its path. `out` is a folder, or a PDF's name. */
export async function calibrate(given: Partial<BuildFlags>): Promise<string> {
  // The page should be printed as the deck in this folder will be, but without its corrections.
  const { paper, margin, layout, lang } = loadSettings(deckOrDefault(undefined)).print;
  const options = withDefaults({
    paper,
    margin,
    lang,
    layout: layout && isDuplex(layout) ? layout : undefined,
    ...given,
  });
  if (!isDuplex(options.layout)) fail('usage', USAGE.calibrateDuplex({ layout: options.layout }));
  const { out = 'out' } = given;
  const path = extensionOf(out) === 'pdf' ? out : join(out, 'calibration.pdf');
  const settings = { title: CALIBRATION.title[options.lang], lang: options.lang, flip: flipEdge(options) };
  await writeAlone(path, pdfChunks(calibrationPages(options), settings), given);
  return path;
}
