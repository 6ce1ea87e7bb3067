// Conditions are evaluated as a browser would on a screen, in light mode and in English. The result is undefined when
// it depends on anything else.

import { inkOf } from './css-colour.ts';
import { splitAtCommas } from './css-text.ts';
import { COLOUR_PROPERTIES } from './properties.ts';
import type { XmlElement } from './xml.ts';

export type Verdict = boolean | undefined;

const MEDIA = new Map([
  ...['', 'all', 'screen', '(prefers-color-scheme:light)', '(forced-colors:none)'].map((term) => [term, true] as const),
  ...['print', 'speech', '(prefers-color-scheme:dark)', '(forced-colors:active)'].map((term) => [term, false] as const),
]);
const EXTENSIONS = ['http://www.w3.org/1999/xhtml', 'http://www.w3.org/1998/Math/MathML'];

export function evaluateMedia(queries: string): Verdict {
  const verdicts = splitAtCommas(queries.toLowerCase()).map((query) => {
    const terms = query
      .replace(/^(only|not)\s+/, '')
      .split(/\sand\s/)
      .map((term) => MEDIA.get(term.replace(/\s/g, '')));
    const holds = terms.includes(false) ? false : terms.includes(undefined) ? undefined : true;
    return holds !== undefined && /^not\s/.test(query) ? !holds : holds;
  });
  return verdicts.includes(true) || (verdicts.includes(undefined) ? undefined : false);
}

/**
 * Evaluates an `@supports` condition. Only tests of colour syntax are understood, as drawing programs write no others.
 */
export function evaluateSupports(condition: string): Verdict {
  const [, not, property = '', value = ''] = /^(not\s+)?\(\s*([\w-]+)\s*:(.*)\)$/is.exec(condition) ?? [];
  return COLOUR_PROPERTIES.includes(property) && inkOf(value) ? !not : undefined;
}

/**
 * Whether an element's conditional attributes let it show. Illustrator hides its private data by requiring an extension
 * that only it has. `requiredFeatures` is ignored, as it is in browsers.
 */
export function meetsConditions({ attributes: { systemLanguage = 'en', requiredExtensions } }: XmlElement): boolean {
  const extensions = requiredExtensions?.trim().split(/\s+/) ?? [];
  return /(^|,)\s*en\b/i.test(systemLanguage) && extensions.every((each) => EXTENSIONS.includes(each));
}
