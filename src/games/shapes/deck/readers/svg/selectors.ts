import { compile, type Options } from 'css-select';
import { parse, type Selector } from 'css-what';
import { sum } from '../../../../../engine/core/list.ts';
import { Failure } from '../../../../../engine/core/problem.ts';
import type { Budget } from './budget.ts';
import { textOf, type XmlElement } from './xml.ts';

export interface Matcher {
  readonly matches: (element: XmlElement) => boolean;
  readonly specificity: number;
}

/** Pseudo-classes for interaction, which never match in a printed drawing. */
const STATES = ['hover', 'active', 'visited', 'focus', 'focus-visible', 'focus-within', 'target'];
/** The structural pseudo-classes that we accept. css-select has further ones that browsers do not support. */
const STRUCTURAL = /^(root|empty|not|is|where|has|(first|last|only|nth|nth-last)-(child|of-type))$/;

/** A matcher for each selector of a list, or undefined if the list cannot be read. */
export function matchersOf(typed: string, line: number, budget: Budget): Matcher[] | undefined {
  const options = {
    xmlMode: true,
    adapter: adapterFor((steps) => budget.spend('steps', steps, line)),
    pseudos: Object.fromEntries(STATES.map((state) => [state, ':not(*)'])),
  };
  for (const selector of typed.split(','))
    budget.requireWithinLimit('depth', selector.split(/[\s.#:[>+~]+/).length, line);
  try {
    const selectors = parse(typed).filter((selector) => selector.every(({ type }) => type !== 'pseudo-element'));
    if (!selectors.flat().every(isStandard)) return undefined;
    return selectors.map((selector) => ({
      specificity: sum(selector, specificityOf),
      matches: compile<XmlElement, XmlElement>([selector], options),
    }));
  } catch (thrown) {
    if (thrown instanceof Failure) throw thrown;
    return undefined;
  }
}

function isStandard(part: Selector): boolean {
  if (part.type !== 'pseudo') return part.type !== 'parent' && !(part.type === 'attribute' && part.action === 'not');
  const inner = Array.isArray(part.data) ? part.data.flat() : [];
  return (STRUCTURAL.test(part.name) || STATES.includes(part.name)) && inner.every(isStandard);
}

function specificityOf(part: Selector): number {
  if (part.type === 'attribute') return part.name === 'id' && part.ignoreCase === 'quirks' ? 10_000 : 100;
  if (part.type !== 'pseudo') return Number(part.type === 'tag');
  if (!Array.isArray(part.data)) return 100;
  return part.name === 'where' ? 0 : Math.max(...part.data.map((selector) => sum(selector, specificityOf)));
}

/** Lets css-select read our elements, and charges each access to the file's budget. */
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
