import type { Atrule, CssNode, Rule } from 'css-tree';
import parseCss from 'css-tree/parser';
import { quotable } from '../../../../../engine/language/suggest.ts';
import type { Budget } from './budget.ts';
import { evaluateMedia, evaluateSupports, type Verdict } from './conditions.ts';
import { withoutComments } from './css-text.ts';
import type { Notes } from './notes.ts';
import { canAffectPicture, type Declaration, propertyName, UNKNOWN_CONDITION } from './properties.ts';
import { type Matcher, matchersOf } from './selectors.ts';
import { DRAWING, NOT_APPLIED } from './words.ts';
import type { XmlElement } from './xml.ts';

interface StyleRule extends Matcher {
  readonly declarations: readonly (Declaration & { readonly name: string })[];
}

/**
 * At-rules that style no element, and can be ignored. An animation is reported where it is used. The import from Google
 * Fonts is allowed because draw.io writes it.
 */
const HARMLESS_AT_RULE =
  /^@(charset|font-|page|counter-style|color-profile|(-\w+-)?keyframes|layer|namespace.*\/2000\/svg|import\s*(url\()?["']?https:\/\/fonts\.googleapis\.com\/)/i;

/** The rules of a <style> element. Those that cannot be read are reported in `notes`. */
export function rulesOf(sheet: XmlElement, budget: Budget, notes: Notes): StyleRule[] {
  const { attributes, line } = sheet;
  if (!/^(text\/css)?$/i.test(attributes.type ?? '')) return [];
  // An embedded font is long, and of no use to us.
  const css = sheet.text.replace(/base64,[\w+/=\s]*/g, '');
  // Check the length against the limit first, since splitting a huge sheet would take a lot of memory.
  budget.requireWithinLimit('styles', css.length / 25, line);
  budget.spend('styles', Math.max(css.length / 25, css.split(/[{;,(]/).length), line);
  budget.requireWithinLimit('depth', bracketDepth(css), line);

  const reportUnreadable = (rule: string): StyleRule[] => {
    const advice = /^@import/i.test(rule)
      ? NOT_APPLIED.outside({ link: quotable(rule) })
      : NOT_APPLIED.rule({ rule: quotable(rule.trim().replace(/\s+/g, ' ')) });
    notes.error(rule, sheet, advice);
    return [];
  };

  /** `doubt` is an enclosing condition that we cannot evaluate, if there is one. */
  const rulesIn = (node: CssNode, doubt?: string): StyleRule[] => {
    if (node.type === 'StyleSheet' || node.type === 'Block')
      return node.children.toArray().flatMap((child) => rulesIn(child, doubt));
    if (node.type === 'Atrule') return readAtRule(node, doubt);
    if (node.type === 'Rule') return readRule(node, doubt);
    return node.type === 'Raw' && node.value.includes('{') ? reportUnreadable(node.value) : [];
  };

  const rulesUnderCondition = (holds: Verdict, condition: string, block: CssNode, doubt?: string): StyleRule[] =>
    holds === false ? [] : rulesIn(block, holds ? doubt : condition);

  const readAtRule = ({ name, prelude, block }: Atrule, doubt?: string): StyleRule[] => {
    const condition = prelude?.type === 'Raw' ? withoutComments(prelude.value) : '';
    const whole = `@${name} ${condition}`.trim();
    if (block && /^media$/i.test(name)) return rulesUnderCondition(evaluateMedia(condition), whole, block, doubt);
    if (block && /^supports$/i.test(name)) return rulesUnderCondition(evaluateSupports(condition), whole, block, doubt);
    if (block && /^(layer|container)$/i.test(name)) return rulesIn(block, whole);
    return HARMLESS_AT_RULE.test(whole) ? [] : reportUnreadable(whole);
  };

  const readRule = ({ prelude, block }: Rule, doubt?: string): StyleRule[] => {
    const selector = prelude.type === 'Raw' ? withoutComments(prelude.value) : '';
    const declarations = block.children.toArray().flatMap((each): StyleRule['declarations'] => {
      const raw = each.type === 'Declaration' ? each.value : each;
      if (raw.type !== 'Raw' || raw.value.includes('{')) {
        reportUnreadable(`${selector} { … { … } }`);
        return [];
      }
      if (each.type !== 'Declaration') return [];
      const [name, value] = [propertyName(each.property), withoutComments(raw.value)];
      return value && canAffectPicture(name)
        ? [{ name, value, important: Boolean(each.important), from: 'sheet' }]
        : [];
    });
    if (declarations.length === 0) return [];
    const matchers = matchersOf(selector, line, budget);
    if (!matchers) notes.error(selector, sheet, DRAWING.selector({ selector: quotable(selector) }));
    const doubted: StyleRule['declarations'] = [{ name: UNKNOWN_CONDITION, value: doubt ?? '', from: 'sheet' }];
    return (matchers ?? []).map((matcher) => ({ ...matcher, declarations: doubt ? doubted : declarations }));
  };

  const tree = parseCss(css, { parseValue: false, parseRulePrelude: false, parseAtrulePrelude: false });
  return rulesUnderCondition(evaluateMedia(attributes.media ?? ''), `media=${attributes.media}`, tree);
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
