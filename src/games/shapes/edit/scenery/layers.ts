import { groupBy, memoizeWeakly } from '../../../../engine/core/list.ts';
import { isUnder } from '../../picture/checks.ts';
import { FAIR } from '../../picture/fairness.ts';
import { type Figure, narrowestWidth } from '../../picture/figure.ts';
import type { ShapeKind } from '../../rules/features.ts';
import { type Element, figureOfElement, type Motif } from './element.ts';
import type { Material } from './materials.ts';

/** The elements of a motif that are of one kind and material, and so share a pattern of colours. */
export interface Layer {
  readonly kind: ShapeKind;
  readonly material: Material;
  readonly elements: readonly Element[];
  /** All that matters to the colour of each element. The beats are numbered from 0 without gaps. */
  readonly roles: readonly { readonly beat: number; readonly accent: boolean; readonly small: boolean }[];
  /** Equal for layers that can be coloured in the same ways. */
  readonly key: string;
}

/** Whether a figure is too small to be a fair card's unique shape. */
export function isSmallAnswer(figure: Figure): boolean {
  return isUnder(FAIR.answerWidth, narrowestWidth(figure));
}

export const layersOf: (motif: Motif) => Layer[] = memoizeWeakly((motif: Motif) =>
  [...groupBy(motif.elements, ({ shape, material }) => `${shape} ${material}`)].map(([name, elements]) => {
    const { shape: kind, material } = elements[0] as Element;
    const beats = [...new Set(elements.map(({ beat }) => beat))];
    const roles = elements.map((element) => ({
      beat: beats.indexOf(element.beat),
      accent: element.accent === true,
      small: isSmallAnswer(figureOfElement(element)),
    }));
    const marks = roles.map(({ beat, accent, small }) => `${beat}${accent ? 'a' : ''}${small ? 's' : ''}`);
    return { kind, material, elements, roles, key: `${name} ${marks.join(' ')}` };
  }),
);
