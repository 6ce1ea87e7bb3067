import { spawnSync } from 'node:child_process';

/** Whether PDFs are checked. Without qpdf they are not, but in CI its absence fails the tests. */
export const CHECKS_PDFS = Boolean(process.env.CI) || !spawnSync('qpdf', ['--version']).error;

/** Throws if the PDF's structure is damaged. Viewers, PDFium among them, repair such a file and say nothing. */
export function requireSoundPdf(path: string) {
  if (!CHECKS_PDFS) return;
  const { error, status, stderr } = spawnSync('qpdf', ['--check', path], { encoding: 'utf8' });
  if (error) throw new Error('qpdf could not be run. Install it, and put it on the PATH.', { cause: error });
  if (status !== 0) throw new Error(`qpdf finds the PDF damaged:\n${stderr}`);
}

/** As a global set-up, it warns at the end of a run. */
export default function sayIfSkipped() {
  return () => {
    if (!CHECKS_PDFS) console.warn('\nThe checks of PDF structure were SKIPPED. Install qpdf to run them.\n');
  };
}
