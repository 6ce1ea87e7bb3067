import { sum } from '../../../engine/core/list.ts';
import { type Rules, seatOf, seatsOf, stopReplay, type Turn } from '../../../engine/score/replay.ts';
import { CHOICES, COMBINATIONS } from './features.ts';
import { type Pile, pilePoints, SHAPES_RULES } from './games.ts';
import {
  type CalledRound,
  NO_CARDS,
  type PickedRound,
  type SavedAnswers,
  type ScoringDeck,
  type ShapesLog,
  type ShapesVariant,
} from './log/log.ts';
import { choiceWithId, type InColours, namesIn, pickName, pointsByFeature } from './log/names.ts';
import { SHAPES_IMPOSSIBLE } from './log/words.ts';

export interface ShapesState extends InColours {
  readonly game: ShapesVariant;
  readonly players: readonly string[];
  /** Each player's pile, in the order of `players`. */
  readonly piles: readonly Pile[];
  /** Picture cards still in the box. */
  readonly box: number;
  /** Picture cards that nobody won. */
  readonly aside: number;
  /** Picture cards that were credited for a tie when the box had run short. */
  readonly credited: number;
  /** The picture cards that are known to have left the box. */
  readonly played: readonly string[];
  /** The ids of the choice cards that are still on the table, as far as the log says. */
  readonly table: readonly string[];
  /**
   * How many choice cards remain. This is less than the length of `table` if a round did not say which card left play.
   */
  readonly choicesLeft: number;
  readonly finished: boolean;
  readonly winners: readonly string[];
}

/**
 * How a player did in a round. With `second`, the player keeps the choice card. With `second-of-two` the card leaves
 * play, and with `tied-second` it stays on the table.
 */
export type Placing =
  'first' | 'tied-first' | 'second' | 'second-of-two' | 'tied-second' | 'behind' | 'right' | 'wrong';
export type Ending = 'choices' | 'box' | 'target' | 'piles';

export type ShapesEvent =
  | (InColours & {
      readonly type: 'result';
      readonly player: string;
      readonly outcome: Placing;
      readonly pick?: string;
      readonly points?: SavedAnswers['points'];
    })
  | (InColours & { readonly type: 'aside'; readonly answer?: string })
  | { readonly type: 'box-short'; readonly credited: number }
  | { readonly type: 'card-again'; readonly card: string }
  | { readonly type: 'too-many-kept'; readonly kept: number; readonly most: number }
  | { readonly type: 'end'; readonly ending: Ending; readonly winners: readonly string[]; readonly byCards: boolean };

type Result = Extract<ShapesEvent, { type: 'result' }>;

const WINNING: readonly Placing[] = ['first', 'tied-first', 'right'];

/** In perception a picture is worth 2. In the other games the cards are simply counted. */
export function pointsOf(game: ShapesVariant, pile: Pile): number {
  return game === 'perception' ? pilePoints(pile) : pile.pictures;
}

export const shapesRules: Rules<ShapesLog, ShapesState, ShapesEvent, ScoringDeck> = {
  start({ game, players, boxSize, colours, categories = [], final }) {
    const table =
      game === 'category' ? categories : (game === 'perception' ? CHOICES : COMBINATIONS).map(namesIn({ colours }).id);
    const given = new Map(Object.entries(final ?? {}).map(([player, pile]) => [seatOf(players, player), pile]));
    const piles = players.map((_, seat) => given.get(seat) ?? { pictures: 0, choices: 0 });
    const state = {
      game,
      players,
      colours,
      piles,
      box: boxSize,
      aside: 0,
      credited: 0,
      played: [],
      table,
      choicesLeft: table.length,
      finished: false,
      winners: [],
    };
    // A game that is to be scored from its piles has not ended until some are given.
    if (given.size === 0) return { state, events: [] };
    const kept = sum(piles, ({ choices }) => choices);
    const most = game === 'perception' ? CHOICES.length - SHAPES_RULES.lastChoices : 0;
    return ended(state, 'piles', kept > most ? [{ type: 'too-many-kept', kept, most }] : []);
  },

  step(before, round, deck = NO_CARDS) {
    const results = 'picks' in round ? resultsOfPicks(before, round, deck) : resultsOfCalls(before, round, deck);
    const state = withCardsMoved(before, results, round.card);
    const events: ShapesEvent[] = results.map((result) => ({ ...result, colours: state.colours }));
    if (round.card !== undefined && before.played.includes(round.card))
      events.unshift({ type: 'card-again', card: round.card });
    if (state.aside > before.aside)
      events.push({
        type: 'aside',
        colours: state.colours,
        answer: 'picks' in round && before.game !== 'perception' ? round.answers[before.game] : undefined,
      });
    if (state.credited > before.credited)
      events.push({ type: 'box-short', credited: state.credited - before.credited });
    const ending = endingOf(state);
    return ending ? ended(state, ending, events) : { state, events };
  },
};

function requireOnTable(state: ShapesState, pick: string, deck: ScoringDeck): void {
  const { game, table } = state;
  if (table.includes(pick)) return;
  const why = game === 'perception' && choiceWithId(pick, namesIn(state)) ? 'pick-gone' : 'pick-absent';
  stopReplay(SHAPES_IMPOSSIBLE[why]({ pick: pickName(pick, deck, state) }));
}

function secondPlace({ players }: ShapesState, alone: boolean): Placing {
  return !alone ? 'tied-second' : players.length === 2 ? 'second-of-two' : 'second';
}

/** The result of each player who picked a card, best first. */
function resultsOfPicks(state: ShapesState, { picks, answers }: PickedRound, deck: ScoringDeck): Result[] {
  const { game, players } = state;
  const playerPicks = Object.entries(picks)
    .map(([player, pick]) => ({ player, pick, seat: seatOf(players, player) }))
    .sort((a, b) => a.seat - b.seat);
  playerPicks.forEach(({ pick }, index) => {
    requireOnTable(state, pick, deck);
    if (playerPicks.findIndex((other) => other.pick === pick) < index)
      stopReplay(SHAPES_IMPOSSIBLE['pick-twice']({ pick: pickName(pick, deck, state) }));
  });
  const worth = ({ pick }: { pick: string }): number =>
    game === 'perception'
      ? sum(pointsByFeature(pick, answers.points, namesIn(state)), ([, points]) => points)
      : Number(pick === answers[game]);
  const order = playerPicks.toSorted((a, b) => worth(b) - worth(a));
  const sums = [...new Set(order.map(worth))];
  return order.map((playerPick) => {
    const { player, pick } = playerPick;
    if (game !== 'perception') return { type: 'result', player, pick, outcome: worth(playerPick) ? 'right' : 'wrong' };
    const alone = order.filter((other) => worth(other) === worth(playerPick)).length === 1;
    const places: Placing[] = [alone ? 'first' : 'tied-first', secondPlace(state, alone)];
    const outcome = places[sums.indexOf(worth(playerPick))] ?? 'behind';
    return { type: 'result', player, pick, points: answers.points, outcome };
  });
}

function resultsOfCalls(state: ShapesState, round: CalledRound, deck: ScoringDeck): Result[] {
  const { game, players } = state;
  const { winners, secondChoice } = round;
  // Of two players, the one who did not win is the only one whose card can have left play.
  const implied =
    secondChoice && players.length === 2 && winners.length === 1
      ? players.find((player) => player !== winners[0])
      : undefined;
  const second = round.second ?? implied;
  // This is called only because it fails on an unknown player, or on one who is named twice.
  seatsOf(players, second === undefined ? winners : [...winners, second]);
  if (game !== 'perception') {
    if (winners.length > 1 || second !== undefined || secondChoice) stopReplay(SHAPES_IMPOSSIBLE['one-winner']());
    return winners.map((player) => ({ type: 'result', player, outcome: 'right' }));
  }
  if (second !== undefined && winners.length === 0) stopReplay(SHAPES_IMPOSSIBLE['second-alone']());
  if (secondChoice && second === undefined) stopReplay(SHAPES_IMPOSSIBLE['no-second']());
  if (secondChoice) requireOnTable(state, secondChoice, deck);
  const firsts = winners.map(
    (player): Result => ({ type: 'result', player, outcome: winners.length > 1 ? 'tied-first' : 'first' }),
  );
  return second === undefined
    ? firsts
    : [...firsts, { type: 'result', player: second, pick: secondChoice, outcome: secondPlace(state, true) }];
}

function withCardsMoved(state: ShapesState, results: readonly Result[], card: string | undefined): ShapesState {
  const winners = results.filter(({ outcome }) => WINNING.includes(outcome)).map(({ player }) => player);
  const second = results.find(({ outcome }) => outcome === 'second' || outcome === 'second-of-two');
  const used = Math.max(1, winners.length);
  return {
    ...state,
    piles: state.piles.map(({ pictures, choices }, seat) => {
      const player = state.players[seat] as string;
      return {
        pictures: pictures + Number(winners.includes(player)),
        choices: choices + Number(second?.outcome === 'second' && second.player === player),
      };
    }),
    box: Math.max(0, state.box - used),
    aside: state.aside + Number(winners.length === 0),
    credited: state.credited + Math.max(0, used - state.box),
    played: card === undefined || state.played.includes(card) ? state.played : [...state.played, card],
    table: state.table.filter((pick) => pick !== second?.pick),
    choicesLeft: state.choicesLeft - Number(second !== undefined),
  };
}

function endingOf({ game, piles, box, choicesLeft }: ShapesState): Ending | undefined {
  if (game === 'perception' && choicesLeft <= SHAPES_RULES.lastChoices) return 'choices';
  if (game !== 'perception' && piles.some(({ pictures }) => pictures >= SHAPES_RULES.cardsToWin)) return 'target';
  return box === 0 ? 'box' : undefined;
}

/**
 * Ends the game. The most points win, a tie goes to the player with the most cards, and a further tie is a shared win.
 */
function ended(state: ShapesState, ending: Ending, events: readonly ShapesEvent[]): Turn<ShapesState, ShapesEvent> {
  const leading = (among: readonly Pile[], measure: (pile: Pile) => number): Pile[] =>
    among.filter((pile) => among.every((other) => measure(other) <= measure(pile)));
  const onPoints = leading(state.piles, (pile) => pointsOf(state.game, pile));
  const onCards = leading(onPoints, ({ pictures, choices }) => pictures + choices);
  const winners = state.players.filter((_, seat) => onCards.includes(state.piles[seat] as Pile));
  return {
    state: { ...state, finished: true, winners },
    events: [...events, { type: 'end', ending, winners, byCards: onCards.length < onPoints.length }],
  };
}
