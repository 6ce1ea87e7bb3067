import * as v from 'valibot';
import { FORMAT_VERSION } from '../../../../engine/core/generator.ts';
import { type Field, word } from '../../../../engine/formats/fields.ts';
import { READING } from '../../../../engine/formats/words.ts';
import {
  count,
  idOrName,
  listOf,
  logKeys,
  orNothing,
  roundOfOneKind,
  trueOrFalse,
} from '../../../../engine/score/log-fields.ts';
import type { LogFile } from '../../../../engine/score/log-file.ts';
import { LOG_KEYS, PlayerNames } from '../../../../engine/score/read-log.ts';
import { EMOTIONS_RULES, PATHS } from '../board.ts';
import { letterName } from '../letters.ts';
import { LEVEL_NAMES } from '../words.ts';
import type { EmotionsLog, EmotionsRound, Midgame, Opening } from './log.ts';
import { EMOTIONS_SCORE } from './words.ts';

export function readEmotionsLog(log: LogFile): EmotionsLog {
  log.requireOnly([...LOG_KEYS, 'level', 'long', 'paths', 'opening', 'start', 'marker']);
  const names = new PlayerNames(log, EMOTIONS_RULES.players);
  if (log.has('opening') && log.has('start')) log.refuse(['start'], EMOTIONS_SCORE.bothStarts());
  if (log.has('marker') && !log.has('start')) log.refuse(['start'], READING.absent({ key: 'start' }));
  return {
    version: FORMAT_VERSION,
    game: 'emotions',
    level: log.readIfGiven('level', idOrName(LEVEL_NAMES, log.languages)) ?? 'enthusiast',
    long: log.readIfGiven('long', trueOrFalse) ?? false,
    players: names.players,
    paths: log.readIfGiven('paths', names.each(orNothing(word(PATHS)))) ?? {},
    opening: log.has('opening') ? readOpening(log, names) : undefined,
    start: log.has('start') ? readMidgame(log, names) : undefined,
    rounds: log.readIfGiven('rounds', listOf(roundField(names))) ?? [],
  };
}

function readOpening(log: LogFile, names: PlayerNames): Opening {
  const field = logKeys({ votes: v.optional(names.each(orNothing(names.name))), lead: v.optional(names.name) });
  const { votes = {}, lead } = log.read('opening', field);
  return { votes, lead };
}

/** The holder of marker 13 may be named in `start`, or beside it. */
function readMidgame(log: LogFile, names: PlayerNames): Midgame {
  const letter = idOrName({ P: letterName('P'), K: letterName('K') }, log.languages);
  const start = log.read(
    'start',
    logKeys({
      lead: v.optional(names.name),
      positions: v.optional(names.each(v.nullish(count(0), null))),
      marker: v.optional(names.name),
      letters: v.optional(names.each(letter)),
    }),
  );
  return {
    lead: start.lead ?? (names.players[0] as string),
    positions: start.positions ?? {},
    marker: start.marker ?? log.readIfGiven('marker', names.name),
    letters: start.letters,
  };
}

function roundField(names: PlayerNames): Field<EmotionsRound> {
  return roundOfOneKind<EmotionsRound>({
    votes: logKeys({ votes: names.each(orNothing(names.name)) }),
    // A round's key that is false counts as left out, so this one can only be true.
    miniGame: logKeys({ miniGame: trueOrFalse as Field<true> }),
    correct: logKeys({ correct: names.names }),
    slip: logKeys({ slip: names.name }),
  });
}
