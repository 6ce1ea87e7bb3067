import { memoize } from '../../../../../engine/core/list.ts';
import type { Budget } from './budget.ts';
import { isInvalidColour } from './css-colour.ts';
import type { Notes } from './notes.ts';
import {
  COLOUR_PROPERTIES,
  canAffectPicture,
  type Declaration,
  type Declared,
  PRESENTATION_ATTRIBUTES,
  propertyName,
} from './properties.ts';
import { rulesOf } from './style-sheet.ts';
import type { XmlDocument, XmlElement } from './xml.ts';

/**
 * Returns a function that gives an element's declarations. It combines attributes, style sheets and the `style`
 * attribute in the order of the CSS cascade.
 */
export function cascade({ elements }: XmlDocument, budget: Budget, notes: Notes): (element: XmlElement) => Declared {
  const rules = elements
    .filter(({ name }) => name === 'style' || name === 'html:style')
    .flatMap((sheet) => rulesOf(sheet, budget, notes))
    .sort((a, b) => a.specificity - b.specificity);
  return memoize((element) => {
    const declared = new Map<string, Declaration>();
    const declare = (name: string, declaration: Declaration): void => {
      const earlier = declared.get(name);
      if (earlier?.important && !declaration.important) return;
      // As in a browser, an invalid colour does not replace an earlier value. If there is no earlier value, the invalid
      // one is kept so that it gets reported.
      if (earlier && COLOUR_PROPERTIES.includes(name) && isInvalidColour(declaration.value)) return;
      declared.set(name, declaration);
    };
    for (const [name, value] of Object.entries(element.attributes)) {
      if (PRESENTATION_ATTRIBUTES.has(name) && value.trim()) declare(name, { value: value.trim(), from: 'attribute' });
    }
    budget.spend('steps', 5 * rules.length, element.line);
    for (const { matches, declarations } of rules) {
      if (!matches(element)) continue;
      budget.spend('steps', 5 * declarations.length, element.line);
      for (const declaration of declarations) declare(declaration.name, declaration);
    }
    for (const { name, value, important } of inlineDeclarations(element.attributes.style ?? '')) {
      budget.spend('steps', 10, element.line);
      declare(name, { value, important, from: 'style' });
    }
    if (isFirstSlide(element)) declared.delete('visibility');
    return declared;
  });
}

/** LibreOffice Impress hides every slide, and has a script show the first. */
function isFirstSlide(element: XmlElement): boolean {
  return element.parent?.attributes.class === 'SlideGroup' && element.parent.children[0] === element;
}

/** The declarations of a `style` attribute that can affect the picture, each with the offset of its value. */
export function* inlineDeclarations(
  style: string,
): Generator<{ name: string; value: string; important: boolean; at: number }> {
  const plain = style.replace(/\/\*.*?(\*\/|$)/gs, (comment) => ' '.repeat(comment.length));
  const declaration = /(?<=^|;)(\s*([^\s:;]+)\s*:\s*)((?:[^;!"']+|"[^"]*"|'[^']*'){0,99})(!\s*important)?/gi;
  for (const match of plain.matchAll(declaration)) {
    const [, lead = '', property = '', typed = '', important] = match;
    const [name, value] = [propertyName(property), typed.trim()];
    if (value && canAffectPicture(name))
      yield { name, value, important: Boolean(important), at: match.index + lead.length };
  }
}
