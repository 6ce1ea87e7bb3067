import { cyclic, range } from '../../../engine/core/list.ts';
import type { Named } from '../../../engine/language/named.ts';
import { usePage } from '../../../ui/score/context.ts';
import { Art, Options } from '../../../ui/score/parts.tsx';
import type { SetupForm } from '../../../ui/score/screens.ts';
import { HERO_NAMES } from '../heroes/words.ts';
import type { Level, PathName } from '../rules/board.ts';
import { EMOTIONS_RULES, LEVELS, PATHS } from '../rules/board.ts';
import type { EmotionsLog } from '../score/log.ts';
import type { EmotionsPageDeck } from '../score/page-deck.ts';
import { LEVEL_NAMES } from '../words.ts';
import { EMOTIONS_SETUP } from './words.ts';

interface Choices {
  readonly level: Level;
  readonly long: boolean;
  /** By seat. */
  readonly paths: readonly PathName[];
}

export const FIGURES: readonly Named[] = Object.entries(HERO_NAMES).map(([id, name]) => ({ id, name }));

export const emotionsSetup: SetupForm<EmotionsLog, EmotionsPageDeck, Choices> = {
  players: EMOTIONS_RULES.players,
  hints: { emotions: EMOTIONS_SETUP.hint },
  Emblem: ({ deck }) => <Art id={`${deck.art}mask`} />,
  figures: FIGURES,
  usual: (last) => ({
    level: last?.level ?? 'novice',
    long: last?.long ?? false,
    paths: range(EMOTIONS_RULES.players.most).map(() => 'green'),
  }),

  Fields({ choices, players, onChange }) {
    const change = (changed: Partial<Choices>): void => onChange({ ...choices, ...changed });
    const { say } = usePage();
    return (
      <>
        <Options
          legend={EMOTIONS_SETUP.level}
          options={LEVELS}
          chosen={choices.level}
          content={(level) => say(LEVEL_NAMES[level])}
          onChoose={(level) => change({ level })}
        />
        {choices.level === 'enthusiast' && (
          <>
            <Options
              legend={EMOTIONS_SETUP.length}
              options={[false, true]}
              chosen={choices.long}
              content={(long) => say(long ? EMOTIONS_SETUP.long : EMOTIONS_SETUP.short)}
              onChoose={(long) => change({ long })}
            />
            <h2>{say(EMOTIONS_SETUP.paths)}</h2>
            {players.map((player, seat) => (
              <Options
                key={seat}
                legend={player}
                look="segments inline"
                options={PATHS}
                chosen={cyclic(choices.paths, seat)}
                content={(path) => say(EMOTIONS_SETUP[path])}
                onChoose={(path) => change({ paths: choices.paths.with(seat, path) })}
              />
            ))}
          </>
        )}
      </>
    );
  },

  begin({ version, players, rounds }, { level, long, paths: chosen }) {
    const full = level === 'enthusiast';
    const paths = Object.fromEntries(players.map((player, seat) => [player, (full && chosen[seat]) || 'green']));
    return { log: { version, game: 'emotions', players, level, long: full && long, paths, rounds } };
  },
};
