import { FORMAT_VERSION } from '../../../../engine/core/generator.ts';
import { WANTED } from '../../../../engine/formats/words.ts';
import { LOG_KEYS, onlyKind, PlayerNames } from '../../../../engine/score/read-log.ts';
import type { Value } from '../../../../engine/score/value.ts';
import { EMOTIONS_RULES, LEVELS, PATHS } from '../board.ts';
import { letterName } from '../letters.ts';
import { LEVEL_NAMES } from '../words.ts';
import { type EmotionsLog, type EmotionsRound, type Letter, type Midgame, ROUND_KINDS } from './log.ts';
import { EMOTIONS_SCORE } from './words.ts';

export function readEmotionsLog(log: Value): EmotionsLog {
  const fields = log.fields(...LOG_KEYS, 'level', 'long', 'paths', 'opening', 'start', 'marker');
  const { players, rounds, level, long, paths, opening, start, marker } = fields;
  const names = new PlayerNames(players, EMOTIONS_RULES.players);
  if (opening.given && start.given) start.refuse(EMOTIONS_SCORE.bothStarts());
  if (marker.given && !start.given) start.wrong(WANTED.keys);
  return {
    version: FORMAT_VERSION,
    game: 'emotions',
    level: level.maybe((value) => value.word(LEVELS, LEVEL_NAMES)) ?? 'enthusiast',
    long: long.maybe((value) => value.truth()) ?? false,
    players: names.players,
    paths: names.each(paths, (path) => path.maybe((value) => value.word(PATHS))),
    opening: opening.maybe((value) => {
      const { votes, lead } = value.fields('votes', 'lead');
      return { votes: names.each(votes, (vote) => vote.maybe(names.name)), lead: lead.maybe(names.name) };
    }),
    start: start.maybe((value) => midgame(value, marker, names)),
    rounds: rounds.maybe((list) => list.items().map((round) => emotionsRound(round, names))) ?? [],
  };
}

/** The holder of marker 13 may be named in `start`, or beside it. */
function midgame(start: Value, markerBeside: Value, names: PlayerNames): Midgame {
  const { lead, positions, marker, letters } = start.fields('lead', 'positions', 'marker', 'letters');
  const letter = (value: Value): Letter => value.word(['P', 'K'], { P: letterName('P'), K: letterName('K') });
  return {
    lead: lead.maybe(names.name) ?? (names.players[0] as string),
    positions: names.each(positions, (position) => (position.given ? position.whole(0) : null)),
    marker: marker.maybe(names.name) ?? markerBeside.maybe(names.name),
    letters: letters.maybe((map) => names.each(map, letter)),
  };
}

function emotionsRound(round: Value, names: PlayerNames): EmotionsRound {
  const fields = round.fields(...ROUND_KINDS);
  switch (onlyKind(round, fields, ROUND_KINDS)) {
    case 'votes':
      return { votes: names.each(fields.votes, (vote) => vote.maybe(names.name)) };
    case 'miniGame':
      return { miniGame: fields.miniGame.truth() as true };
    case 'correct':
      return { correct: names.names(fields.correct) };
    case 'slip':
      return { slip: names.name(fields.slip) };
  }
}
