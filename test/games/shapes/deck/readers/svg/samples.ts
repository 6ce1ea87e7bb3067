import { blue, pink, svg, yellow } from './drawn.ts';

export const dot = (more = '', inside = '') => `<circle cx="30" cy="30" r="14" ${more}>${inside}</circle>`;
const styled = (style) => dot(`style="${style}"`);
const sheet = (css, more = '') => `<style ${more}>${css}</style>${dot('id="a" class="c"')}`;
const TRIANGLE = 'd="M20 10L50 20L15 50Z"';
const wedge = (style) => `<path ${TRIANGLE} style="${style}"/>`;
const filtered = (steps) => `<filter id="f">${steps}</filter>${dot('filter="url(#f)"')}`;
const SQUARE = `<rect x="60" y="60" width="20" height="20" fill="${yellow}"/>`;

/** Each is drawn with a second shape, so that no picture is empty. */
export const drawingOf = (sample) => (sample.startsWith('<svg xmlns') ? sample : svg(`${sample}${SQUARE}`));

/** What the reader applies without a word. */
export const APPLIED = [
  // Colours.
  ...[
    `fill:light-dark(${pink}, ${yellow})`,
    `color-scheme:dark;fill:light-dark(${pink}, ${yellow})`,
    `fill:${yellow};fill:color(display-p3 0.88 0.44 0.62);fill-opacity:1`,
    `fill:${pink};fill:device-cmyk(0 0 1 0)`,
    `fill:${pink};fill:nonsense`,
    `fill:var(--none, ${pink})`,
    `--A:${pink};--a:${yellow};fill:var(--b, var(--A))`,
    '--a:var(--b);--b:var(--a);fill:var(--a)',
    `fill:url(#none) ${pink}`,
    `color:${pink};fill:CurrentColor`,
    'fill:oklch(70% 0.18 358)',
    'fill:lab(84 7 79)',
    'fill:hwb(336 40% 5%)',
    `fill:color-mix(in srgb, ${pink} 95%, white)`,
    'fill:unset',
    `FILL:${pink}`,
    `font-family:'a;fill:${pink};'`,
  ].map(styled),
  `<g style="--ink:${pink}">${styled('fill:var(--ink)')}</g>`,
  // What does not show.
  ...[
    'display:NONE',
    'visibility:Hidden',
    'opacity:0%',
    'opacity:.005',
    '--o:0;opacity:var(--o)',
    'scale:0',
    'r:0',
  ].map(styled),
  `<g opacity=".05"><g opacity=".05">${dot()}</g></g>`,
  `<g visibility="hidden">${styled('visibility:initial')}</g>`,
  `<g stroke="none" fill="none">${dot()}</g>`,
  dot('requiredExtensions="urn:other"'),
  dot('requiredExtensions=""'),
  dot('requiredFeatures="urn:other"'),
  dot('xmlns="urn:other"'),
  '<s:circle xmlns:s="http://www.w3.org/2000/svg" cx="30" cy="30" r="14"/>',
  `<switch><g requiredExtensions="urn:other">${dot()}</g>${dot(`fill="${pink}"`)}${dot()}</switch>`,
  `<clipPath id="c"><rect x="50" width="9" height="9"/></clipPath>${dot('clip-path="url(#c)"')}`,
  `<clipPath id="c"/>${dot('clip-path="url(#c)"')}`,
  `<svg x="50" y="50" width="9" height="9">${dot()}</svg>`,
  dot('clip-path="url(#none)" filter="url(#none)" mask="url(#none)"'),
  dot('rotate="90" scale="2" translate="9" mix-blend-mode="screen" colour="red"'),
  // Style sheets.
  sheet(`.c{fill:${pink}}`, 'type="text/less"'),
  sheet(`.c{fill:${pink}}`, 'media="print"'),
  sheet(`.c{fill:${pink}}`, 'media="only screen"'),
  ...['print', 'not print', 'screen and (prefers-color-scheme: light)', '(prefers-color-scheme:dark), print'].map(
    (media) => sheet(`@media ${media}{.c{fill:${pink}}}`),
  ),
  sheet(`@supports (color: light-dark(#000, #fff)){:root{--a:light-dark(${pink},#000)}} .c{fill:var(--a,${yellow})}`),
  sheet(`@supports not (fill: red){.c{fill:${pink}}}`),
  sheet(`circle{fill:${pink}} :where(#a){fill:${yellow}}`),
  sheet(`:is(#a){fill:${pink}} .c.c{fill:${yellow}}`),
  sheet(`.c:focus,.c::before{fill:${pink}} circle:not(:hover){r:9px}`),
  sheet(`.c{fill:${pink};fill:bleu}`),
  sheet('@font-face{font-family:a;src:url(data:font/woff;base64,AAAA)} @media (min-width:1px){text{fill:red}}'),
  `<style xmlns="http://www.w3.org/1999/xhtml">circle{fill:${pink}}</style>${dot()}`,
  // Geometry and transforms in CSS.
  styled('cx:70px;cy:20%;r:9'),
  '<rect width="9" height="40" style="x:10px;y:20px;width:30px;height:30px"/>',
  '<rect x="9" y="9" width="30" height="30" style="rx:50%"/>',
  `<path ${TRIANGLE} style="d:path('M10 10h30v30H10z')"/>`,
  ...[
    'transform:translateX(30%) translateY(1em)',
    'transform:rotate(.25turn);transform-origin:center',
    'transform:rotate(1rad) scale(80%);transform-origin:center;transform-box:fill-box',
    'transform:scaleX(-1);transform-origin:top right;transform-box:fill-box',
    'transform:skew(10deg, 5deg) translate3d(5px, 0, 0)',
    'translate:20px 5px;rotate:20deg;scale:1.2 .8;transform:translate(9px)',
    '-webkit-transform:matrix(1, 0, 0, 1, 30, 0)',
  ].map(wedge),
  `<path ${TRIANGLE} transform="translate(40)" style="transform:none"/>`,
  `<path ${TRIANGLE} transform="rotate(40)" transform-origin="30 30"/>`,
  `<path ${TRIANGLE} transform="translate(30,5)rotate(20 9 9),skewX(9)"/>`,
  svg(dot(), 'viewBox="0 0 100 100" transform="scale(-1 1)"'),
  // Subpaths.
  '<path d="M10 10h30v30H10zM5 5L5 5ZM70 5h20zM9 90l9-9 9-9z"/>',
  '<path d="M30 30h20v20zh-20v-20z"/>',
  // Pages, frames and borders.
  ...['#fff8e1', '#fff2cc', '#cfe2f3', '#222', 'seagreen'].map(
    (fill) => `<rect width="100" height="100" fill="${fill}"/>${dot()}`,
  ),
  `<rect x="-9" y="-9" width="200" height="150" fill="white"/><rect x="8" y="8" width="80" height="85" rx="9" fill="#eee"/>${dot()}`,
  svg(`${dot()}<rect x="5" y="5" width="60" height="50" fill="none" stroke="black"/>`),
  svg(dot(), 'viewBox="0 0 100 100" style="background-color:#fff8e1"'),
  `${dot()}${dot('fill="none" stroke="black"')}`,
  `<path ${TRIANGLE} fill="none" stroke="black"/><path ${TRIANGLE}/>`,
  `${dot()}<circle cx="30" cy="30" r="13.5" fill="none" stroke="black"/>`,
  '<path d="M10 10h30v30H10z"/><path fill="black" d="M9.5 9.5h31v31h-31zM10.5 10.5v29h29v-29z"/>',
  `<mask id="m" fill="white"><path d="M10 10h30v30H10z"/></mask><path d="M10 10h30v30H10z"/>
   <path mask="url(#m)" fill="black" d="M9 9h32v2H9zM39 9h2v32h-2zM9 39h32v2H9zM9 9h2v32H9z"/>`,
  svg(
    `${dot()}<circle cx="-16" cy="30" r="14"/><text x="-90" y="20" font-size="4">spare</text>`,
    'viewBox="0 0 60 100"',
  ),
  svg(`${dot()}<circle cx="30" cy="76" r="14"/>`, 'viewBox="0 0 100 60"'),
];

/** What the reader names, and the words in which it does. */
export const NAMED = [
  [filtered('<feColorMatrix type="hueRotate" values="120"/>'), 'error', 'the filter "url(#f)"'],
  [filtered('<feOffset dx="9"/>'), 'error', 'the filter'],
  [filtered(''), 'error', 'the filter'],
  [styled('filter:grayscale(1)'), 'error', 'grayscale(1)'],
  [styled('filter:drop-shadow(2px 2px 2px rgb(0 0 0)) invert(1)'), 'error', 'the filter'],
  ['<filter id="f" filterUnits="userSpaceOnUse"><feFlood/></filter><g filter="url(#f)"/>', 'error', 'the filter'],
  [styled('filter:drop-shadow(2px 3px 2px light-dark(rgba(0,0,0,.25), #fff))'), 'warning', 'shadows'],
  [
    filtered('<feOffset dx="2" in="SourceAlpha"/><feMerge><feMergeNode/><feMergeNode in="SourceGraphic"/></feMerge>'),
    'warning',
    'shadows',
  ],
  [filtered('<feGaussianBlur in="SourceAlpha" stdDeviation="2"/><feComponentTransfer/>'), 'warning', 'shadows'],
  [dot('fill="#000" opacity=".25" transform="translate(2,3)"') + dot(), 'warning', 'shadows'],
  [dot('opacity=".1"'), 'error', 'mostly transparent'],
  [`<g opacity=".6">${dot(`fill="${blue}99"`)}</g>`, 'error', 'mostly transparent'],
  [dot('fill-opacity="70%"'), 'warning', '70% opaque'],
  [styled('opacity:calc(0)'), 'error', 'opacity: calc(0)'],
  [styled('display:contents'), 'error', 'display: contents'],
  [styled('mix-blend-mode:screen'), 'error', 'mix-blend-mode: screen'],
  [styled('mix-blend-mode:multiply'), 'warning', 'mix-blend-mode'],
  [styled("offset-path:path('M9 9h9')"), 'error', 'offset-path'],
  [styled('mask-image:linear-gradient(#0000,#0000)'), 'error', 'mask-image'],
  [styled('all:initial'), 'error', 'all'],
  [styled('outline:9px solid red'), 'warning', 'outline: 9px'],
  [styled('some-later-property:1'), 'warning', 'some-later-property'],
  [styled('clip-path:inset(30%)'), 'error', 'is cut'],
  [styled(`fill:${pink};fill:rgb(from red b g r)`), 'error', 'not one plain colour'],
  [styled('transform:translate(20, 20)'), 'error', 'cannot tell where'],
  [styled('transform:rotateY(80deg)'), 'error', 'cannot tell where'],
  [styled('r:calc(1px + 2px)'), 'error', 'cannot tell where'],
  ['<circle cx="30" cy="30" r="1em" font-size="3"/>', 'error', 'cannot tell where'],
  [dot(`stroke="${pink}" stroke-width="28"`), 'warning', 'so thick'],
  [dot('systemLanguage="cs"'), 'warning', 'systemLanguage'],
  [sheet('@media (min-width:1px){.c{display:none}}'), 'error', '@media (min-width:1px)'],
  [sheet('.c{display:none} @supports (display:grid){.c{display:inline}}'), 'error', '@supports'],
  [sheet(`@layer a{.c{fill:${pink}}}`), 'error', '@layer a'],
  [sheet(`svg{.c{fill:${pink}}}`), 'error', 'cannot read the CSS rule'],
  [sheet(`svg{circle:first-of-type{fill:${pink}}}`), 'error', 'cannot read the CSS rule'],
  [sheet(`@scope (svg){.c{fill:${pink}}}`), 'error', '@scope'],
  [sheet(`.c:contains(a){fill:${pink}}`), 'error', 'selector'],
  [sheet('@import "other.css";'), 'error', 'other.css'],
  [sheet('.c{opacity:0;animation:a 0s forwards} @keyframes a{to{opacity:1}}'), 'error', 'animation'],
  [`<?xml-stylesheet href="other.css"?>${dot()}`, 'error', 'other.css'],
  [dot('display="none"', '<set attributeName="display" to="inline"/>'), 'error', '<set> animates'],
  [`<script>void 0</script>${dot()}`, 'warning', 'script'],
  [`<text x="9" y="30" fill="none"><tspan fill="${blue}">Hi</tspan></text>`, 'error', 'is text'],
  ['<text x="-20" y="30">Long enough</text>', 'error', 'is text'],
  [`<path d="M30 30h0" stroke="${blue}" stroke-width="20" stroke-linecap="round"/>`, 'error', 'is a line'],
  [`<path d="M10 10h30v30H10zM70 5h20" stroke="${blue}"/>`, 'error', 'is a line'],
  [`${dot()}<circle cx="30" cy="30" r="7" fill="none" stroke="black"/>`, 'error', 'no fill'],
  [`<rect x="5" y="9" width="90" height="75"/>${dot(`fill="${pink}"`)}`, 'error', 'is an oblong'],
  [`<rect width="100" height="100"/>${dot(`fill="${pink}"`)}`, 'warning', 'fills the page'],
  [
    `<mask id="m"><rect width="99" height="99" fill="#fff" opacity=".1"/></mask>${dot('mask="url(#m)"')}`,
    'error',
    'is cut',
  ],
  [
    `<mask id="m" width=".5"><rect width="99" height="99" fill="#fff"/></mask>${dot('mask="url(#m)"')}`,
    'error',
    'is cut',
  ],
  [
    `<clipPath id="d"><rect width="30" height="99"/></clipPath><clipPath id="c" clip-path="url(#d)"><rect width="99" height="99"/></clipPath>${dot('clip-path="url(#c)"')}`,
    'error',
    'is cut',
  ],
  [svg('<circle cx="2" cy="30" r="14"/>', 'viewBox="0 0 60 100"'), 'error', 'edge of the page'],
];
