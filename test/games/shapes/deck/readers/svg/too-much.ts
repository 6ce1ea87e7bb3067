import { range } from '../../../../../../src/engine/core/list.ts';
import { svg } from './drawn.ts';

const DOT = '<circle id="a0" r="5"/>';
const tenfold = (level, wrap) =>
  range(level)
    .map((index) => wrap(index + 1, index))
    .join('');
const uses = (levels) => tenfold(levels, (id, inner) => `<g id="a${id}">${`<use href="#a${inner}"/>`.repeat(10)}</g>`);

/** Small or large files that ask for more work than any card needs. */
export const TOO_MUCH = {
  'a use of itself': () => svg('<g id="a"><use href="#a"/></g>'),
  'a clip of itself': () =>
    svg('<clipPath id="c"><circle r="5" clip-path="url(#c)"/></clipPath><circle r="5" clip-path="url(#c)"/>'),
  'a gradient of itself': () => svg('<linearGradient id="g" href="#g"/><circle r="5" fill="url(#g)"/>'),
  'multiplying uses': () => svg(DOT + uses(9)),
  'multiplying uses of nothing': () => svg(`<g id="a0"/>${uses(9)}`),
  'multiplying uses of a long text': () => svg(`<text id="a0"><tspan>${' '.repeat(4e6)}</tspan></text>${uses(9)}`),
  'multiplying entities': () =>
    `<!DOCTYPE svg [<!ENTITY a0 "ha">${tenfold(12, (id, inner) => `<!ENTITY a${id} "${`&a${inner};`.repeat(10)}">`)}]>${svg('<title>&a12;</title>')}`,
  'a long entity, many times': () => `<!DOCTYPE svg [<!ENTITY a "${'x'.repeat(1e5)}">]>${svg('&a;'.repeat(1e5))}`,
  'deep groups': () => svg('<g>'.repeat(1e5)),
  'many elements': () => svg('<g/>'.repeat(1e6)),
  'many attributes': () =>
    svg(
      `<g ${range(7e5)
        .map((index) => `a${index}=""`)
        .join(' ')}/>`,
    ),
  'a huge path': () => svg(`<path d="M0 0${'h1'.repeat(3e6)}"/>`),
  'a path of many arcs': () => svg(`<path d="M0 0${'a9 9 0 111 1'.repeat(26_000)}"/>`),
  '501 shapes': () => svg(DOT.repeat(501)),
  '501 subpaths': () => svg(`<path d="${'M0 0h9v9z'.repeat(501)}"/>`),
  'a huge style sheet': () => svg(`<style>${'a{fill:red}'.repeat(5e5)}</style>`),
  'a deep style sheet': () => svg(`<style>${'@media all{'.repeat(5000)}</style>`),
  'many rules for many elements': () => svg(`<style>${'.a{fill:red}'.repeat(9000)}</style>${'<g/>'.repeat(9000)}`),
  'a selector that backtracks': () =>
    svg(`<style>a ${'g '.repeat(20)}{fill:red}</style>${'<g>'.repeat(60)}${'</g>'.repeat(60)}`),
  'an intricate clip': () =>
    svg(
      `<clipPath id="c"><path d="M-99 -99H99V99H-99${'c0 0 0 0 0 0'.repeat(5000)}"/></clipPath><g clip-path="url(#c)">${DOT.repeat(400)}</g>`,
    ),
};
