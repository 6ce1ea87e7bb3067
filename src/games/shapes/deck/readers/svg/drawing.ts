import { type Box, boxOf, IDENTITY } from '../../../../../engine/core/geometry.ts';
import { fail } from '../../../../../engine/core/problem.ts';
import type { SourceFile } from '../../../../../engine/deck/source.ts';
import { decode } from '../../../../../engine/formats/encoding.ts';
import { Budget } from './budget.ts';
import { cascade } from './cascade.ts';
import { noteDocument } from './effects.ts';
import { lengthOf, viewBoxOf } from './geometry.ts';
import { Notes } from './notes.ts';
import type { Declared } from './properties.ts';
import { type DrawnObject, FARTHEST, Walk } from './walk.ts';
import { DRAWING } from './words.ts';
import { parseXml, type XmlElement } from './xml.ts';

export interface SvgDrawing {
  readonly file: string;
  readonly root: XmlElement;
  readonly elements: readonly XmlElement[];
  readonly page: Box;
  readonly objects: readonly DrawnObject[];
  /** Problems about anything that may affect how the drawing looks but is not represented in `objects`. */
  readonly notes: Notes;
  declaredBy(element: XmlElement): Declared;
}

export function readSvg(file: SourceFile): SvgDrawing {
  const [budget, notes] = [new Budget(file.name), new Notes(file.name)];
  const document = parseXml(decode(file).text, budget);
  const { root, elements } = document;
  noteDocument(document, notes);
  const declaredBy = cascade(document, budget, notes);
  const page = pageOf(root, declaredBy(root)) ?? fail('schema', DRAWING.noPage(), { file: file.name, line: root.line });
  const context = { depth: 0, map: IDENTITY, viewport: page, style: {}, clips: [], opacity: 1, errors: [] };
  const objects = new Walk(document, declaredBy, budget, notes).visit(root, context);
  return { file: file.name, root, elements, page, objects, notes, declaredBy };
}

function pageOf(root: XmlElement, declared: Declared): Box | undefined {
  const side = (name: string): number => lengthOf(declared.get(name)?.value, 0) || lengthOf(root.attributes[name], 0);
  const size = [{ width: side('width'), height: side('height') }, viewBoxOf(root)].find(
    (box) => box && [box.width, box.height].every((length) => length > 1 / FARTHEST && length < FARTHEST),
  );
  return size && boxOf(size);
}
