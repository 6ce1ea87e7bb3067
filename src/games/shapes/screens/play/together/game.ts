// The real game, for players round one screen. Its rounds go into an ordinary log. Nothing here draws.

import * as v from 'valibot';
import { FORMAT_VERSION } from '../../../../../engine/core/generator.ts';
import { memoizeWeakly } from '../../../../../engine/core/list.ts';
import { shuffled } from '../../../../../engine/core/random.ts';
import { openLog } from '../../../../../engine/score/read-log.ts';
import { replay, type Turn } from '../../../../../engine/score/replay.ts';
import type { Start } from '../../../../../ui/play/contract.ts';
import type { ShapesPlayDeck } from '../../../report/play-deck.ts';
import { SHAPES_RULES } from '../../../rules/games.ts';
import type { ShapesLog } from '../../../rules/log/log.ts';
import { colourIds } from '../../../rules/log/names.ts';
import { shapesReferee } from '../../../rules/log/referee.ts';
import { type ShapesEvent, type ShapesState, shapesRules } from '../../../rules/scoring.ts';
import { cardWithId, hasCards, picksOf } from '../cards.ts';
import { type Choices, chosenIds } from '../choices.ts';

const STORED = v.object({
  log: v.unknown(),
  /** The ids of the cards in the box, from the top. */
  box: v.array(v.string()),
  /** The card that shows how to play. It is not in the box. */
  example: v.optional(v.string()),
  /** In the stage `answered`, the round on the screen is the last one of the log. */
  stage: v.picklist(['example', 'asking', 'answered', 'over']),
  /** By seat, the choice card that each player holds. */
  picks: v.array(v.nullable(v.string())),
  /** The seats that are ready for the next picture. */
  ready: v.array(v.number()),
});

export type Together = Omit<v.InferOutput<typeof STORED>, 'log'> & { readonly log: ShapesLog };

type ShapesTurn = Turn<ShapesState, ShapesEvent>;

const turnsOf = memoizeWeakly((log: ShapesLog) => replay(shapesRules, log).turns);

export function lastTurn({ log }: Together): ShapesTurn {
  return turnsOf(log).at(-1) as ShapesTurn;
}

/** How the game stood when the picture on the screen was drawn. */
export function stateAtDraw({ log, stage }: Together): ShapesState {
  return (turnsOf(log).at(stage === 'answered' ? -2 : -1) as ShapesTurn).state;
}

/** The id of the picture on the screen. A tie takes more cards from the box, and nobody sees those. */
export function cardShown(game: Together): string {
  const { box, example, stage } = game;
  return (stage === 'example' ? example : box[box.length - stateAtDraw(game).box]) as string;
}

export function beginTogether({ deck, choices, players, random }: Start<ShapesPlayDeck, Choices>): Together {
  const { game } = choices;
  const { shortBox } = SHAPES_RULES;
  const cards = shuffled(chosenIds(deck, choices), random);
  const example = cards.length > 1 ? cards.pop() : undefined;
  const box = game === 'perception' && players.length >= shortBox.players ? cards.slice(0, shortBox.cards) : cards;
  const log: ShapesLog = {
    version: FORMAT_VERSION,
    game,
    players,
    boxSize: box.length,
    colours: colourIds(deck),
    categories: game === 'category' ? picksOf(game, deck) : undefined,
    rounds: [],
  };
  return { log, box, example, stage: example ? 'example' : 'asking', picks: players.map(() => null), ready: [] };
}

export function restoreTogether(stored: unknown, deck: ShapesPlayDeck): Together | undefined {
  const read = v.parse(STORED, stored);
  const log = openLog(read.log, [{ referee: shapesReferee }]).read(deck) as ShapesLog;
  const game = { ...read, log };
  const { table } = shapesRules.start(log).state;
  const fits =
    turnsOf(log).length === log.rounds.length + 1 &&
    game.picks.length === log.players.length &&
    table.toSorted().join() === picksOf(log.game, deck).toSorted().join() &&
    hasCards(deck, game.stage === 'over' ? [] : [...game.box, cardShown(game)]);
  return fits ? game : undefined;
}

/**
 * A player touches a choice card. The first touch takes it, and nobody changes their mind. The picture is turned over
 * once everyone holds a card, or none is left.
 */
export function touched(game: Together, seat: number, pick: string, deck: ShapesPlayDeck): Together {
  const { table } = stateAtDraw(game);
  if (game.stage !== 'asking' || game.picks[seat] !== null || game.picks.includes(pick) || !table.includes(pick))
    return game;
  const picks = game.picks.with(seat, pick);
  const isComplete = !picks.includes(null) || table.every((each) => picks.includes(each));
  return isComplete ? turnedOver({ ...game, picks }, deck) : { ...game, picks };
}

/** Ends the round with the cards that the players hold now. */
export function turnedOver(game: Together, deck: ShapesPlayDeck): Together {
  if (game.stage !== 'asking') return game;
  const { log } = game;
  const { id: card, answers } = cardWithId(deck, cardShown(game));
  const held = log.players.flatMap((player, seat) => (game.picks[seat] ? [[player, game.picks[seat]]] : []));
  const rounds = [...log.rounds, { card, picks: Object.fromEntries(held), answers }];
  return { ...game, log: { ...log, rounds }, stage: 'answered' };
}

/** The next picture comes when every player is ready for it, so that nobody has a head start. */
export function withReady(game: Together, seat: number): Together {
  if (game.stage === 'asking' || game.ready.includes(seat)) return game;
  const ready = [...game.ready, seat];
  return ready.length === game.picks.length ? movedOn(game) : { ...game, ready };
}

export function movedOn(game: Together): Together {
  if (game.stage === 'asking') return game;
  const stage = lastTurn(game).state.finished ? 'over' : 'asking';
  return { ...game, stage, picks: game.picks.map(() => null), ready: [] };
}
