import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  type Lrgb,
  modeLab65,
  modeLrgb,
  modeRgb,
  useMode as register,
} from 'culori/fn';
import { type Hex, linearRgb, WHITE } from '../../../engine/core/colour.ts';
import { clamp } from '../../../engine/core/geometry.ts';
import { cyclic } from '../../../engine/core/list.ts';
import { type Place, type Problem, warning } from '../../../engine/core/problem.ts';
import { allOf } from '../../../engine/language/messages.ts';
import { COLOURS } from '../rules/features.ts';
import type { DeckColours } from './colours.ts';
import { COLOUR_BLINDNESS, PLAYABILITY } from './words.ts';

for (const mode of [modeRgb, modeLrgb, modeLab65]) register(mode);

/** A CIEDE2000 colour difference. Small shapes are easily confused when their colours are closer than this. */
const LEAST_DIFFERENCE = 12;
const difference = differenceCiede2000();

const FILTERS = {
  usual: filterDeficiencyProt(0),
  protan: filterDeficiencyProt(1),
  deutan: filterDeficiencyDeuter(1),
  tritan: filterDeficiencyTrit(1),
};
type Vision = keyof typeof FILTERS;

/** The filters' matrices are meant for linear light, but culori applies them to whatever channels it is given. */
function asSeenWith(colour: Hex, vision: Vision): Lrgb {
  const [r, g, b] = linearRgb(colour);
  const filtered = FILTERS[vision]({ mode: 'rgb', r, g, b } as const);
  return { mode: 'lrgb', r: clamp(filtered.r, 0, 1), g: clamp(filtered.g, 0, 1), b: clamp(filtered.b, 0, 1) };
}

function alike(a: Hex, b: Hex, vision: Vision): boolean {
  return difference(asSeenWith(a, vision), asSeenWith(b, vision)) < LEAST_DIFFERENCE;
}

/** Warns of colours that are too close to white paper, or to each other with normal vision or with colour blindness. */
export function paletteProblems({ palette, names }: DeckColours, place: Place): Problem[] {
  const pale = COLOURS.filter((colour) => alike(palette[colour], WHITE, 'usual')).map((colour) =>
    warning('palette', PLAYABILITY.paleColour({ colour: names.name(colour) }), place),
  );
  const confused = COLOURS.flatMap((first, index): Problem | [] => {
    const second = cyclic(COLOURS, index + 1);
    const vision = (Object.keys(FILTERS) as Vision[]).find((each) => alike(palette[first], palette[second], each));
    const colours = allOf(
      COLOURS.filter((colour) => colour === first || colour === second).map((colour) => names.name(colour)),
    );
    if (!vision) return [];
    if (vision === 'usual') return warning('palette', PLAYABILITY.alikeColours({ colours }), place);
    const advice = PLAYABILITY.alikeToSome({ colours, sight: COLOUR_BLINDNESS[vision] });
    return warning('palette', { ...advice, offeredFlag: 'patterns' }, place);
  });
  return [...pale, ...confused];
}
