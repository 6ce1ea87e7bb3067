import { FORMAT_VERSION } from '../../../engine/core/generator.ts';
import { WANTED } from '../../../engine/formats/words.ts';
import { LOG_KEYS, onlyKind, PlayerNames } from '../../../engine/score/read-log.ts';
import type { Value } from '../../../engine/score/value.ts';
import { EMOTIONS_RULES, LEVELS, PATHS } from '../rules/board.ts';
import { LETTERS, LEVEL_NAMES } from '../words.ts';
import type { EmotionsLog, EmotionsRound } from './log.ts';
import { EMOTIONS_SCORE } from './words.ts';
export function readEmotionsLog(log: Value): EmotionsLog {
  const { players, rounds, level, long, paths, opening, start, marker } = log.fields(
    ...LOG_KEYS,
    'level',
    'long',
    'paths',
    'opening',
    'start',
    'marker',
  );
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
    start: start.maybe((value) => {
      const fields = value.fields('lead', 'positions', 'marker', 'letters');
      return {
        lead: fields.lead.maybe(names.name) ?? (names.players[0] as string),
        positions: names.each(fields.positions, (position) => (position.given ? position.whole(0) : null)),
        marker: fields.marker.maybe(names.name) ?? marker.maybe(names.name),
        letters: fields.letters.maybe((letters) =>
          names.each(letters, (letter) =>
            letter.word(['P', 'K'] as const, { P: LETTERS['letter-p'], K: LETTERS['letter-k'] }),
          ),
        ),
      };
    }),
    rounds: rounds.maybe((list) => list.items().map((round) => emotionsRound(round, names))) ?? [],
  };
}

function emotionsRound(round: Value, names: PlayerNames): EmotionsRound {
  const kinds = ['votes', 'miniGame', 'correct', 'slip'] as const;
  const fields = round.fields(...kinds);
  switch (onlyKind(round, fields, kinds)) {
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
