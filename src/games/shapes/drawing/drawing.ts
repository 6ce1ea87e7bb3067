import { type Box, boxOf, IDENTITY } from '../../../engine/core/geometry.ts';
import { fail } from '../../../engine/core/problem.ts';
import type { SourceFile } from '../../../engine/deck/source.ts';
import { decode } from '../../../engine/formats/encoding.ts';
import { Budget } from './budget.ts';
import { placedBox, viewBoxOf } from './geometry.ts';
import { cascade, type Declared } from './style.ts';
import { type Drawn, FARTHEST, Walk } from './walk.ts';
import { DRAWING } from './words.ts';
import { parseXml, type XmlElement } from './xml.ts';

export interface SvgDrawing {
  readonly root: XmlElement;
  readonly page: Box;
  readonly objects: readonly Drawn[];
  declaredBy(element: XmlElement): Declared;
}

export function readSvg(file: SourceFile): SvgDrawing {
  const budget = new Budget(file.name);
  const document = parseXml(decode(file.bytes).text, budget);
  const { root } = document;
  const page = pageOf(root) ?? fail('schema', DRAWING.noPage(), { file: file.name, line: root.line });
  const declaredBy = cascade(document, budget);
  const context = { depth: 0, map: IDENTITY, viewport: page, style: {}, clips: [] };
  return { root, page, declaredBy, objects: new Walk(document, declaredBy, budget).visit(root, context) };
}

function pageOf(root: XmlElement): Box | undefined {
  const size = [placedBox(root.attributes, { width: 0, height: 0 }), viewBoxOf(root)].find(
    (box) => box && [box.width, box.height].every((side) => side > 1 / FARTHEST && side < FARTHEST),
  );
  return size && boxOf(size);
}
