import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pdfChunks } from '../../../src/engine/render/pdf.ts';
import { toSvg } from '../../../src/engine/render/svg.ts';
import { NUNITO_ONLY } from '../../../src/engine/scene/fonts.ts';
import { textWidth } from '../../../src/engine/scene/shaping.ts';
import { fitText, label, shortened } from '../../../src/engine/scene/text.ts';
import { readPdf } from '../../support/pdf.ts';

const words = fc.array(fc.constantFrom('a', 'Příliš', 'žluťoučký', 'в', 'Млекопитающие', 'well-known', '–', '100%'), {
  minLength: 1,
  maxLength: 30,
});

const runsOf = (drawing) => (drawing.kind === 'run' ? [drawing] : drawing.children.flatMap(runsOf));

test('fitted text is whole and stays in its box', () => {
  const side = fc.integer({ min: 8, max: 100 });
  fc.assert(
    fc.property(words, side, side, (some, width, height) => {
      const fitted = fitText(NUNITO_ONLY, some.join(' '), { x: 0, y: 0, width, height }, { size: 6 });
      const runs = runsOf(fitted.drawing);
      expect(runs.map(({ text }) => text.replaceAll(' ', '')).join('')).toBe(some.join(''));
      for (const { text, x, y, size } of runs) {
        expect(x + textWidth(NUNITO_ONLY, text, size)).toBeLessThan(width + 1e-3);
        expect(y).toBeLessThan(height);
      }
    }),
  );
});

test('text is printed as wide as it was measured', async () => {
  const text = 'AVATAR To Тёща žluťoučký.';
  const frame = { width: 200, height: 30, content: label(NUNITO_ONLY, text, [10, 15], { size: 10 }) };
  const [page] = await readPdf(Buffer.concat([...pdfChunks([frame], { title: 'Text', lang: 'en' })]));
  expect(page.letters().at(-1).origin[0]).toBeCloseTo(
    10 + textWidth(NUNITO_ONLY, text, 10) - textWidth(NUNITO_ONLY, '.', 10),
    1,
  );
});

test("a user's text stays text in SVG", () => {
  const svg = toSvg(
    { width: 50, height: 10, content: label(NUNITO_ONLY, '"><script>', [0, 5], { size: 3 }) },
    { title: '<b>' },
  );
  expect(svg).toContain('&#60;script&#62;');
  expect(svg).not.toMatch(/<script|<b>/);
});

test('a long name loses its middle', () => {
  expect(shortened('a-very-long-name-17', 10)).toBe('a-ver…e-17');
  expect(shortened('short', 10)).toBe('short');
});
