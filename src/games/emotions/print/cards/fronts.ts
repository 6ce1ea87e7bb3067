import { type Hex, mix, WHITE } from '../../../../engine/core/colour.ts';
import { type Box, boxAround, boxOf, centreOf, grow } from '../../../../engine/core/geometry.ts';
import type { Language } from '../../../../engine/language/language.ts';
import { at, circle, fitted, group, rect, straight } from '../../../../engine/scene/draw.ts';
import type { Drawing } from '../../../../engine/scene/frame.ts';
import { INK, NEAR_WHITE } from '../../../../engine/scene/style.ts';
import { centredBold, fitText, label } from '../../../../engine/scene/text.ts';
import { BOOKLET } from '../../../common/words.ts';
import { type Emotion, familiesOf } from '../../deck/deck.ts';
import { drawPortrait, FACE_BOX } from '../../face/index.ts';
import { type ActionCard, isJoker } from '../../rules/cards.ts';
import { ACTION_NAMES, EMOTIONS_TERMS, FAMILY_NAMES } from '../../rules/words.ts';
import { FAMILY_COLOURS, LILAC, PLUM } from '../art/style.ts';
import { ACTION_ART, ART_BOX, bubble } from './art.ts';
import { type CardLayout, rows } from './layout.ts';
import { emotionRows, fitExclamation, fitName, fitRule, fitSpineName, SIGN_PITCH } from './lettering.ts';
import { FAMILY_SIGNS, JOKER_SIGN, MINI_GAME_SIGN, strengthSign } from './signs.ts';
import { ACTION_RULES, CARD_WORDS } from './words.ts';

/**
 * What emotion and action cards have in common: a tinted background, a spine with signs and the name, and a white
 * field.
 */
function cardBase(name: string, tints: Hex[], signs: Drawing[], layout: CardLayout, bleed: number): Drawing {
  const { card, spine, field, unit } = layout;
  const background = grow(boxOf(card), bleed);
  const bandHeight = background.height / tints.length;
  return group(
    tints.map((fill, index) =>
      rect(
        { ...background, y: background.y + index * bandHeight, height: background.height - index * bandHeight },
        { fill, wash: true },
      ),
    ),
    rect(field, { fill: NEAR_WHITE }, 4 * unit),
    signs.map((sign, index) =>
      at(
        { x: centreOf(spine)[0], y: spine.y + spine.width / 2 + index * SIGN_PITCH * unit, scale: spine.width / 10 },
        sign,
      ),
    ),
    fitSpineName(name, signs.length, layout).drawing,
  );
}

export function emotionFront(emotion: Emotion, layout: CardLayout, lang: Language, bleed: number): Drawing {
  const { unit } = layout;
  const families = familiesOf(emotion);
  const colour = FAMILY_COLOURS[emotion.family];
  const place = emotionRows(layout);
  const tints = families.map((family) => mix(FAMILY_COLOURS[family], WHITE, 0.5));
  const signs = families.map((family) => FAMILY_SIGNS[family]);
  return group(
    cardBase(lang.say(emotion.name), tints, signs, layout, bleed),
    fitName(lang.say(emotion.name), layout).drawing,
    portrait(emotion, place.face, unit),
    bubble(grow(place.exclamation, -0.3 * unit), 3.6 * unit, 3 * unit, 0.28, {
      fill: WHITE,
      stroke: colour,
      width: 0.45 * unit,
    }),
    fitExclamation(lang.say(emotion.exclamation), layout).drawing,
    familyLine(emotion, place.family, unit, lang),
  );
}

/** Draws an emotion's picture at the bottom of `box`. A drawn child stands on a line. */
function portrait(emotion: Emotion, box: Box, unit: number): Drawing {
  const side = Math.min(box.width, box.height - unit);
  const foot = box.y + box.height;
  const square = boxAround([centreOf(box)[0], foot - side / 2], side);
  if (emotion.photo) return fitted(FACE_BOX, square, drawPortrait(emotion));
  return group(
    circle(centreOf(square), side * 0.475, { fill: mix(FAMILY_COLOURS[emotion.family], WHITE, 0.84), wash: true }),
    fitted(FACE_BOX, square, drawPortrait(emotion)),
    straight([box.x, foot], [box.x + box.width, foot], { stroke: INK, width: 0.45 * unit }),
  );
}

function familyLine(emotion: Emotion, box: Box, unit: number, lang: Language): Drawing {
  const names = familiesOf(emotion).map((family) => lang.say(FAMILY_NAMES[family]));
  const room = { x: box.x + unit, y: box.y + unit, width: box.width - 9 * unit, height: box.height - unit };
  const style = { size: (names.length > 1 ? 3.1 : 3.6) * unit, weight: 'bold', leading: 1.1 } as const;
  return group(
    fitText(lang.fonts, names.join(' +\n'), room, style).drawing,
    at({ x: box.x + box.width - 3.8 * unit, y: centreOf(room)[1], scale: 0.55 * unit }, strengthSign(emotion.strength)),
  );
}

export function actionFront(id: ActionCard, layout: CardLayout, lang: Language, bleed: number): Drawing {
  const { column, unit } = layout;
  const name = lang.say(ACTION_NAMES[id]);
  const place = rows(column, unit, { kind: 5, name: 8, art: 'rest', rule: 29, tag: 5 });
  const kind = isJoker(id) ? CARD_WORDS.joker : EMOTIONS_TERMS.miniGame;
  const tag = boxAround(centreOf(place.tag), 34 * unit, 4.6 * unit);
  return group(
    cardBase(name, [LILAC], [isJoker(id) ? JOKER_SIGN : MINI_GAME_SIGN], layout, bleed),
    label(lang.fonts, lang.say(kind).toUpperCase(), centreOf(place.kind), centredBold(2.7 * unit, PLUM)),
    label(lang.fonts, name, centreOf(place.name), centredBold(6.4 * unit), column.width - unit),
    fitted(ART_BOX, grow(place.art, 0, -0.9 * unit), ACTION_ART[id]),
    fitRule(lang.say(ACTION_RULES[id]), place.rule, layout),
    rect(tag, { fill: mix(LILAC, WHITE, 0.45) }, tag.height / 2),
    label(lang.fonts, lang.say(BOOKLET.houseRule), centreOf(tag), centredBold(2.8 * unit, PLUM), tag.width - 3 * unit),
  );
}
