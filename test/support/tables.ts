import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { escapeMarkup } from '../../src/engine/core/strings.ts';
import { assetPath } from '../../src/node/package-path.ts';

/** A playable card, with its header in row 1 and its 13 shapes below. */
export const BOAT = readFileSync(assetPath('test/fixtures/tables/boat.csv'), 'utf8');

export const gridOf = (csv: string) =>
  csv
    .trim()
    .split('\n')
    .map((line) => line.split(','));

/** A sheet's XML. A cell that starts with `<` is taken as it stands. */
export function sheetXml(grid: string[][], after = '') {
  const cell = (text: string) => {
    if (text.startsWith('<')) return text;
    if (/^[\d.]+$/.test(text)) return `<c><v>${text}</v></c>`;
    return `<c t="inlineStr"><is><t>${escapeMarkup(text)}</t></is></c>`;
  };
  const rows = grid.map((row) => `<row>${row.map(cell).join('')}</row>`);
  return `<worksheet><sheetData>${rows.join('')}</sheetData>${after}</worksheet>`;
}

/** The least that makes an xlsx file, from each sheet's name and XML. */
export function xlsxOf(sheets: Record<string, string>) {
  const each = (write: (name: string, index: number) => string) => Object.keys(sheets).map(write).join('');
  const parts = {
    'xl/workbook.xml': `<workbook><sheets>${each((name, i) => `<sheet name="${name}" r:id="s${i}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, i) => `<Relationship Id="s${i}" Type="x/worksheet" Target="/xl/${i}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(Object.values(sheets).map((xml, i) => [`xl/${i}.xml`, xml])),
  };
  const files = Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]));
  return Buffer.from(zipSync(files, { level: 1 }));
}
