import { letterName } from '../../games/emotions/letters.ts';
import { START } from '../../games/emotions/rules/board.ts';
import type { EmotionsEvent, Score } from '../../games/emotions/rules/scoring.ts';
import { EMOTIONS_TERMS } from '../../games/emotions/words.ts';
import { choiceName, FEATURE_NAMES } from '../../games/shapes/names.ts';
import { choicePoints } from '../../games/shapes/rules/answers.ts';
import { CHOICES, type Choice, featuresOf } from '../../games/shapes/rules/features.ts';
import type { ShapesEvent } from '../../games/shapes/rules/scoring.ts';
import type { Advice } from '../core/problem.ts';
import type { Text } from '../language/language.ts';
import { allOf } from '../language/messages.ts';
import type { Named } from '../language/named.ts';
import { quotable, suggestion } from '../language/suggest.ts';
import type { Foul } from './replay.ts';
import { ADVANCED, DOUBTS, EMOTIONS_EVENTS, ENDINGS, FOULS, OUTCOMES, SHAPES_EVENTS } from './words.ts';

export type GameEvent = ShapesEvent | EmotionsEvent;

type Words = Text | false | undefined;

function joined(separator: string, parts: readonly Words[]): Text {
  return (lang) => parts.flatMap((part) => (part ? lang.say(part) : [])).join(separator);
}

/** Such as "Petra: blue 4 + circle 2 = 6, second, keeps the card". */
function about(player: string, ...parts: readonly Words[]): Text {
  return joined(': ', [player, joined(', ', parts)]);
}

/** A choice card's name, or a category's. */
export function pickName(pick: string, categories: readonly Named[]): Text {
  return (
    categories.find(({ id }) => id === pick)?.name ??
    (CHOICES.includes(pick as Choice) ? choiceName(pick as Choice) : pick)
  );
}

/** An event in words. One that is only a doubt has none. */
export function explain(event: GameEvent, categories: readonly Named[] = []): Text | undefined {
  switch (event.type) {
    case 'result':
      return about(
        event.player,
        event.pick !== undefined && pickWords(event.pick, event, categories),
        OUTCOMES[event.outcome],
      );
    case 'aside':
      return joined(' ', [
        event.answer !== undefined && SHAPES_EVENTS.answer({ answer: pickName(event.answer, categories) }),
        SHAPES_EVENTS.aside,
      ]);
    case 'box-short':
      return SHAPES_EVENTS.boxShort({ count: event.credited });
    case 'end':
      return joined(' ', [
        event.ending !== 'piles' && ENDINGS[event.ending],
        event.byCards && SHAPES_EVENTS.byCards,
        winnersLine(event.winners),
      ]);
    case 'opening':
      return about(
        event.player,
        EMOTIONS_EVENTS.openingVotes({ count: event.votes }),
        EMOTIONS_EVENTS[event.onBoard ? 'toStart' : 'offBoard'],
        event.leads && EMOTIONS_EVENTS.leadsFirst,
      );
    case 'move':
      return about(event.player, ...reasons(event.score), movement(event));
    case 'slip':
      return about(event.player, EMOTIONS_EVENTS.slip, movement(event));
    case 'laundress':
      return about(event.player, EMOTIONS_EVENTS.laundress(event));
    case 'letter':
      return about(event.player, EMOTIONS_EVENTS.letter({ letter: letterName(event.letter) }));
    case 'marker-taken':
    case 'marker-returned':
      return about(event.player, EMOTIONS_EVENTS[event.type]);
    case 'win':
      return winnersLine([event.player]);
    case 'card-again':
    case 'too-many-kept':
      return undefined;
  }
}

export function winnersLine(winners: readonly string[]): Text {
  return winners.length === 1
    ? SHAPES_EVENTS.wins({ player: winners[0] as string })
    : SHAPES_EVENTS.share({ players: allOf(winners) });
}

/** What is odd about an event that counts all the same. */
export function doubtOf(event: GameEvent): Advice | undefined {
  if (event.type === 'card-again') return DOUBTS['card-again']({ card: quotable(event.card) });
  if (event.type === 'too-many-kept') return DOUBTS['too-many-kept'](event);
  return event.type === 'slip' && !event.underLetter ? DOUBTS.slip({ player: event.player }) : undefined;
}

export function explainFoul(foul: Foul, players: readonly string[], categories: readonly Named[] = []): Advice {
  if (foul.code === 'enthusiasts-only') return FOULS[foul.code]({ what: ADVANCED[foul.what] });
  if ('pick' in foul) return FOULS[foul.code]({ pick: pickName(foul.pick, categories) });
  if ('player' in foul)
    return FOULS[foul.code]({ player: quotable(foul.player), hint: suggestion(foul.player, players) });
  return FOULS[foul.code]();
}

function pickWords(
  pick: string,
  { points }: Extract<ShapesEvent, { type: 'result' }>,
  categories: readonly Named[],
): Text {
  if (!points) return pickName(pick, categories);
  const addends = featuresOf(pick as Choice).map((feature) =>
    joined(' ', [FEATURE_NAMES[feature], String(points[feature])]),
  );
  return joined(' = ', [joined(' + ', addends), String(choicePoints(points, pick as Choice))]);
}

function reasons({ own, votes, leads, marked }: Score): Words[] {
  if (!own && votes === 0) return [EMOTIONS_EVENTS.nothing];
  const received = EMOTIONS_EVENTS[leads ? 'guessed' : 'decoyed']({ count: votes });
  const worth: Text = (lang) => (marked ? `−${votes} (${lang.say(EMOTIONS_EVENTS.marked)})` : `+${votes}`);
  return [own && joined(' ', [EMOTIONS_EVENTS[own], '+1']), votes > 0 && joined(' ', [received, worth])];
}

function movement({ from, to }: { from: number | null; to: number | null }): Text {
  const place = (position: number): Text | number => (position === START ? EMOTIONS_TERMS.start : position);
  if (to === null) return EMOTIONS_EVENTS.offBoard;
  if (from === null) return EMOTIONS_EVENTS.toStart;
  return from === to
    ? EMOTIONS_EVENTS.stays({ at: place(to) })
    : EMOTIONS_EVENTS.moves({ from: place(from), to: place(to) });
}
