// Conditions are judged as by a browser on a screen, in light mode and in English. Undefined means "it depends".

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

export function mediaHolds(queries: string): Verdict {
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

/** Programs ask only whether a way to write colours is supported. */
export function supportHolds(condition: string): Verdict {
  const [, not, property = '', value = ''] = /^(not\s+)?\(\s*([\w-]+)\s*:(.*)\)$/is.exec(condition) ?? [];
  return COLOUR_PROPERTIES.includes(property) && inkOf(value) ? !not : undefined;
}

/** Illustrator hides its private data behind an extension that only it has. Browsers take any `requiredFeatures` as met. */
export function isSwitchedOn({ attributes: { systemLanguage = 'en', requiredExtensions } }: XmlElement): boolean {
  const extensions = requiredExtensions?.trim().split(/\s+/) ?? [];
  return /(^|,)\s*en\b/i.test(systemLanguage) && extensions.every((each) => EXTENSIONS.includes(each));
}
