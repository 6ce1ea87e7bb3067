import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildReadyFile, READY_FILES } from '../../docs/scripts/ready-to-print.ts';
import { scratch } from '../support/files.ts';
import { pdfObjects } from '../support/pdf-objects.ts';

test.for(READY_FILES)('docs/print has $name as it is built today', async (file) => {
  const fresh = await buildReadyFile(file, scratch());

  expect(pdfObjects(readFileSync(file.path)), 'run `npm run print-files`').toEqual(pdfObjects(readFileSync(fresh)));
});
