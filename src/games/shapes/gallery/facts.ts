import { sum } from '../../../engine/core/list.ts';
import type { Language } from '../../../engine/language/language.ts';
import { svgAddress } from '../../../engine/preview/gallery.ts';
import { at } from '../../../engine/scene/draw.ts';
import type { Drawing } from '../../../engine/scene/frame.ts';
import { inked } from '../../../engine/scene/ink.ts';
import type { Look } from '../cards/swatch.ts';
import { combinationToken, featureToken } from '../cards/swatch.ts';
import type { Names } from '../names.ts';
import { CARD_TABLE } from '../report-words.ts';
import type { Answers } from '../rules/answers.ts';
import { totalsOf } from '../rules/answers.ts';
import { answerFor, ROLES } from '../rules/balance.ts';
import type { Feature } from '../rules/features.ts';
import { COLOURS, COMBINATIONS, combine, FEATURES, SHAPES } from '../rules/features.ts';
// What the gallery shows under a card's pictures.

export type Facts = ReturnType<typeof factsOf>;

/** A card's table of counts, and its answers. */
export function factsOf(answers: Answers, lang: Language, names: Names) {
  const totals = totalsOf(answers.counts);
  const feature = (id: Feature) => ({
    id,
    name: lang.say(names.name(id)),
    total: totals[id],
    tied: answers.points[id] === null,
  });
  return {
    shapes: SHAPES.map(feature),
    colours: COLOURS.map((colour) => ({
      ...feature(colour),
      cells: SHAPES.map((shape) => answers.counts[combine(colour, shape)]).map((count) => ({ count, rare: count < 2 })),
    })),
    totalName: lang.say(CARD_TABLE.total),
    total: sum(SHAPES, (shape) => totals[shape]),
    answers: ROLES.map((role) => {
      const id = answerFor(role, answers);
      return { role: lang.say(CARD_TABLE[role]), id, name: id ? lang.say(names.name(id)) : '?' };
    }),
  };
}

/** The pictures of the features and combinations. They are a style sheet, so that a new palette changes no card's table of counts. */
export function tokenStyles(look: Look): string {
  const [size, side] = [10, 12];
  const rule = (id: string, token: Drawing): string => {
    const content = at({ x: side / 2, y: side / 2 }, inked(token, look.ink));
    return `.token.${id}{background-image:url("${svgAddress({ width: side, height: side, content })}")}`;
  };
  return [
    ...COMBINATIONS.map((id) => rule(id, combinationToken(id, size, look))),
    ...FEATURES.map((id) => rule(id, featureToken(id, size, look))),
  ].join('');
}
