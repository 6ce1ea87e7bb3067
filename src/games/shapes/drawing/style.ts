import { compile, type Options } from 'css-select';
import type { CssNode } from 'css-tree';
import parseCss from 'css-tree/parser';
import { parse as parseSelectors, type Selector } from 'css-what';
import { memoize, sum } from '../../../engine/core/list.ts';
import { fail } from '../../../engine/core/problem.ts';
import { quotable } from '../../../engine/language/suggest.ts';
import type { Budget } from './budget.ts';
import { DRAWING } from './words.ts';
import { textOf, type XmlDocument, type XmlElement } from './xml.ts';

export interface Declaration {
  readonly value: string;
  readonly from: 'attribute' | 'sheet' | 'style';
  readonly important?: boolean;
}

/** The declaration that wins each property of one element. */
export type Declared = ReadonlyMap<string, Declaration>;
export type CssStyle = Readonly<Record<string, string | undefined>>;

interface Rule {
  readonly matches: (element: XmlElement) => boolean;
  readonly specificity: number;
  readonly declarations: Declared;
}

export const MARKERS = ['marker', 'marker-start', 'marker-mid', 'marker-end'];
const INHERITED = [
  ...['color', 'visibility', 'fill', 'fill-opacity', 'fill-rule', 'stroke', 'stroke-opacity', 'stroke-width'],
  ...MARKERS,
];
const PROPERTIES = new Set([
  ...INHERITED,
  ...['display', 'opacity', 'overflow', 'clip-path', 'mask', 'mask-type', 'stop-color', 'stop-opacity'],
  ...['transform', 'transform-origin', 'transform-box'],
]);

/** Gives what each element declares, by attributes, style sheets and `style`, in the order of the CSS cascade. */
export function cascade({ elements }: XmlDocument, budget: Budget): (element: XmlElement) => Declared {
  const rules = elements
    .filter(({ name, attributes }) => name === 'style' && isForPaper(attributes.media ?? ''))
    .flatMap((sheet) => rulesOf(sheet, budget))
    .sort((a, b) => a.specificity - b.specificity);
  return memoize((element) => {
    const declared = new Map<string, Declaration>();
    const declare = (name: string, declaration: Declaration): void => {
      if (declaration.important || !declared.get(name)?.important) declared.set(name, declaration);
    };
    for (const [name, value] of Object.entries(element.attributes)) {
      if (PROPERTIES.has(name) && value.trim()) declare(name, { value: value.trim(), from: 'attribute' });
    }
    budget.spend('steps', 5 * rules.length, element.line);
    for (const { matches, declarations } of rules) {
      if (!matches(element)) continue;
      budget.spend('steps', declarations.size, element.line);
      for (const [name, declaration] of declarations) declare(name, declaration);
    }
    for (const { name, value, important } of inlineDeclarations(element.attributes.style ?? '')) {
      budget.spend('steps', 10, element.line);
      declare(name, { value, important, from: 'style' });
    }
    return declared;
  });
}

/** An element's style, given its parent's. */
export function computed(declared: Declared, parent: CssStyle): CssStyle {
  const style: Record<string, string | undefined> = {};
  for (const name of INHERITED) style[name] = parent[name];
  for (const [name, { value }] of declared) {
    const inherits = value === 'inherit' || (name === 'color' && /^currentcolor$/i.test(value));
    style[name] = inherits ? parent[name] : value;
  }
  return style;
}

/** Whether an opacity, such as `0.5` or `50%`, lets nothing show. */
export function isInvisible(opacity = ''): boolean {
  return Number.parseFloat(opacity) <= 0;
}

/** The declarations of a `style` attribute that bear on us, each with the offset of its value. */
export function* inlineDeclarations(
  style: string,
): Generator<{ name: string; value: string; important: boolean; at: number }> {
  const plain = style.replace(/\/\*.*?(\*\/|$)/gs, (comment) => ' '.repeat(comment.length));
  for (const match of plain.matchAll(/(?<=^|;)(\s*([\w-]+)\s*:\s*)([^;!]*)(!\s*important)?/gi)) {
    const [, lead = '', property = '', typed = '', important] = match;
    const [name, value] = [property.toLowerCase(), typed.trim()];
    if (PROPERTIES.has(name) && value)
      yield { name, value, important: Boolean(important), at: match.index + lead.length };
  }
}

function isForPaper(media: string): boolean {
  return media.split(',').some((query) => /^(|all|print|screen)$/i.test(query.trim()));
}

function rulesOf(sheet: XmlElement, budget: Budget): Rule[] {
  // An embedded font is long, and of no use to us.
  const css = sheet.text.replace(/base64,[\w+/=\s]*/g, '');
  // Judged by its length first, as splitting it takes memory.
  budget.allow('styles', css.length / 25, sheet.line);
  budget.spend('styles', Math.max(css.length / 25, css.split(/[{;,(]/).length), sheet.line);
  budget.allow('depth', bracketDepth(css), sheet.line);
  const rulesIn = (node: CssNode): Rule[] => {
    if (node.type === 'StyleSheet' || node.type === 'Block') return node.children.toArray().flatMap(rulesIn);
    if (node.type === 'Atrule' && node.name === 'media' && node.block && node.prelude?.type === 'Raw')
      return isForPaper(node.prelude.value) ? rulesIn(node.block) : [];
    if (node.type !== 'Rule' || node.prelude.type !== 'Raw') return [];
    const declarations = new Map<string, Declaration>();
    for (const each of node.block.children) {
      if (each.type !== 'Declaration' || each.value.type !== 'Raw') continue;
      const [name, important] = [each.property.toLowerCase(), Boolean(each.important)];
      if (PROPERTIES.has(name) && (important || !declarations.get(name)?.important))
        declarations.set(name, { value: withoutComments(each.value.value), important, from: 'sheet' });
    }
    if (declarations.size === 0) return [];
    return selectorsOf(withoutComments(node.prelude.value), sheet, budget).map((each) => ({ ...each, declarations }));
  };
  return rulesIn(parseCss(css, { parseValue: false, parseRulePrelude: false, parseAtrulePrelude: false }));
}

function bracketDepth(css: string): number {
  let depth = 0;
  let deepest = 0;
  for (const [bracket] of css.matchAll(/[{(})]/g)) {
    depth = Math.max(0, depth + ('{('.includes(bracket) ? 1 : -1));
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

function withoutComments(css: string): string {
  return css.replace(/\/\*.*?(\*\/|$)/gs, '').trim();
}

function selectorsOf(typed: string, { line }: XmlElement, budget: Budget): Omit<Rule, 'declarations'>[] {
  const options = { xmlMode: true, adapter: adapterFor((steps) => budget.spend('steps', steps, line)) };
  for (const selector of typed.split(',')) budget.allow('depth', selector.split(/[\s.#:[>+~]+/).length, line);
  try {
    return parseSelectors(typed).map((selector) => ({
      specificity: sum(selector, specificityOf),
      matches: compile<XmlElement, XmlElement>([selector], options),
    }));
  } catch {
    return fail('schema', DRAWING.selector({ selector: quotable(typed) }), { file: budget.file, line });
  }
}

function specificityOf(part: Selector): number {
  if (part.type === 'attribute') return part.name === 'id' && part.ignoreCase === 'quirks' ? 10_000 : 100;
  return part.type === 'pseudo' ? 100 : Number(part.type === 'tag');
}

/** Shows our elements to css-select, and charges for each look at one. */
function adapterFor(charge: (steps: number) => void): Options<XmlElement, XmlElement>['adapter'] {
  const charged = <T extends { readonly length: number } | undefined>(found: T): T => {
    charge(5 + (found?.length ?? 0) / 4);
    return found;
  };
  return {
    isTag: (_node): _node is XmlElement => true,
    getName: ({ name }) => charged(name),
    getAttributeValue: ({ attributes }, name) => charged(attributes[name]),
    hasAttrib: ({ attributes }, name) => charged(attributes[name]) !== undefined,
    getParent: ({ name, parent }) => (charged(name) && parent) || null,
    getChildren: ({ children }) => charged(children),
    getSiblings: (element) => charged(element.parent?.children ?? [element]),
    getText: (element) => charged(textOf(element)),
    removeSubsets: (nodes) => nodes,
  };
}
