import { toRgb } from '../../core/colour.ts';
import { boxOf, fitting } from '../../core/geometry.ts';
import { best, sum } from '../../core/list.ts';
import { flatten, transformOutline } from '../../core/path.ts';
import { fail } from '../../core/problem.ts';
import { DRAWING } from '../../i18n/drawings.ts';
import { CANVAS } from '../../picture/picture.ts';
import { COLOURS } from '../../rules/features.ts';
import { type Draft, draftOf } from '../card-reader.ts';
import { parseColour } from '../css-colour.ts';
import type { Settings } from '../settings.ts';
import { type SourceFile, stemOf } from '../source.ts';
import { elementName, readSvg } from './drawing.ts';
import { recognise } from './recognise.ts';

export function readSvgCard(file: SourceFile, { palette }: Settings): Draft[] {
  const place = { file: file.name, line: 1 };
  return [
    draftOf(stemOf(file.name), place, () => {
      const { root, page, objects } = readSvg(file);
      const map = fitting(page, boxOf({ width: CANVAS, height: CANVAS }));
      const picture = objects.flatMap(({ element, outline, fill }) => {
        const origin = { file: file.name, line: element.line, lock: false };
        const refuse = (): never => fail('schema', DRAWING.other({ element: elementName(element) }), origin);
        const rgb = toRgb(parseColour(fill) ?? refuse());
        const colour = best(COLOURS, (each) =>
          sum(toRgb(palette[each]).entries(), ([index, channel]) => -((channel - (rgb[index] ?? 0)) ** 2)),
        );
        return flatten(transformOutline(outline ?? refuse(), map)).map((ring) => {
          const figure = recognise(ring);
          return { figure: typeof figure === 'string' ? refuse() : figure, colour, origin };
        });
      });
      const category = root.attributes['data-category'] ?? file.name.split('/').at(-2) ?? '';
      return { category, categoryPlace: place, picture, picturePlace: place };
    }),
  ];
}
