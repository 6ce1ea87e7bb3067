import {
  type Color,
  formatHex,
  interpolateWithPremultipliedAlpha,
  modeA98,
  modeHwb,
  modeLab,
  modeLch,
  modeLrgb,
  modeOklab,
  modeOklch,
  modeP3,
  modeProphoto,
  modeRec2020,
  modeXyz50,
  modeXyz65,
  parse,
  useMode as register,
} from 'culori/fn';
import type { Hex } from '../../../../../engine/core/colour.ts';
import { unlessThrown } from '../../../../../engine/core/problem.ts';
import { cssColour } from '../../parse-colour.ts';
import { splitAtCommas } from './css-text.ts';

for (const mode of [modeHwb, modeLab, modeLch, modeOklab, modeOklch, modeLrgb]) register(mode);
for (const mode of [modeP3, modeA98, modeProphoto, modeRec2020, modeXyz50, modeXyz65]) register(mode);

export interface ColourWithOpacity {
  readonly colour: Hex;
  readonly opacity: number;
}

/** The properties on which the meaning of a colour depends. */
type ColourContext = Readonly<Record<string, string | undefined>>;

const LONGEST = 400;
const MIXING_SPACES = new Map<string, 'rgb' | 'lrgb' | 'hsl' | 'hwb' | 'lab' | 'lch' | 'oklab' | 'oklch'>([
  ['srgb', 'rgb'],
  ['srgb-linear', 'lrgb'],
  ...(['hsl', 'hwb', 'lab', 'lch', 'oklab', 'oklch'] as const).map((space) => [space, space] as const),
]);
/**
 * Values that may be valid in a browser although we cannot read them, such as calculations, relative colours and system
 * colours.
 */
const MAYBE_VALID_IN_BROWSERS =
  /\b(var|env|attr|if|calc|min|max|clamp|url|color-mix|contrast-color|light-dark)\(|\(\s*from\b|^(none|inherit|initial|unset|revert|context-|-webkit-|canvas|field|mark|accent|active|button|highlight|selected|window|menu|info|threed|inactive|scrollbar|background|appworkspace|\w+text$)/i;

/** Any CSS colour, as a browser in light mode shows it. */
export function inkOf(typed: string, style: ColourContext = {}): ColourWithOpacity | undefined {
  const colour = typed.length > LONGEST ? undefined : colourOf(typed.trim().toLowerCase(), style);
  return colour && { colour: formatHex(colour), opacity: colour.alpha ?? 1 };
}

/** Whether browsers reject this value as a colour, and so use the one declared before it. */
export function isInvalidColour(typed: string): boolean {
  return !MAYBE_VALID_IN_BROWSERS.test(typed) && !inkOf(typed);
}

function colourOf(text: string, style: ColourContext): Color | undefined {
  if (text === 'currentcolor')
    return colourOf((style.color || 'black').slice(0, LONGEST).toLowerCase(), { ...style, color: '' });
  if (text === 'transparent') return { mode: 'rgb', r: 0, g: 0, b: 0, alpha: 0 };
  const [, name = '', inside = ''] = /^([a-z-]+)\((.*)\)$/s.exec(text) ?? [];
  if (name === 'light-dark') {
    const scheme = style['color-scheme'] ?? '';
    return colourOf(splitAtCommas(inside)[Number(/dark/.test(scheme) && !/light/.test(scheme))] ?? '', style);
  }
  if (name === 'color-mix') return mixtureOf(splitAtCommas(inside), style);
  // culori throws on some unfinished colours.
  return /^(hwb|(ok)?(lab|lch)|color)$/.test(name) ? unlessThrown(() => parse(text)) : cssColour(text);
}

function mixtureOf([method = '', ...parts]: readonly string[], style: ColourContext): Color | undefined {
  const space = MIXING_SPACES.get(method.replace(/^in\s+/, ''));
  const [first, second] = parts.map((part) => {
    const share = /^[\d.]+%|(?<=\s)[\d.]+%$/.exec(part);
    const rest = share?.index ? part.slice(0, share.index) : part.slice(share?.[0].length);
    return { colour: colourOf(rest.trim(), style), share: share ? Number.parseFloat(share[0]) : undefined };
  });
  if (!space || parts.length !== 2 || !first?.colour || !second?.colour) return undefined;
  const one = first.share ?? 100 - (second.share ?? 50);
  const total = one + (second.share ?? 100 - one);
  if (!(total > 0)) return undefined;
  const mixed = interpolateWithPremultipliedAlpha([first.colour, second.colour], space)(1 - one / total);
  return { ...mixed, alpha: (mixed.alpha ?? 1) * Math.min(1, total / 100) };
}
