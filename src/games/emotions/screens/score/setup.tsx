import { range } from '../../../../engine/core/list.ts';
import type { Named } from '../../../../engine/language/named.ts';
import { Options } from '../../../../ui/options.tsx';
import { Art } from '../../../../ui/score/components.tsx';
import { usePage } from '../../../../ui/score/context.ts';
import type { SetupForm } from '../../../../ui/score/contract.ts';
import { HERO_NAMES } from '../../print/art/heroes/words.ts';
import type { EmotionsPageDeck } from '../../report/score/page-deck.ts';
import { EMOTIONS_RULES, LEVELS, type Level, type PathName } from '../../rules/board.ts';
import type { EmotionsLog } from '../../rules/log/log.ts';
import { LEVEL_NAMES } from '../../rules/words.ts';
import { Paths, pathOf } from './paths.tsx';
import { EMOTIONS_SETUP } from './words.ts';

interface Form {
  readonly level: Level;
  readonly long: boolean;
  /** Each player's path, by seat. */
  readonly paths: readonly PathName[];
}

export const FIGURES: readonly Named[] = Object.entries(HERO_NAMES).map(([id, name]) => ({ id, name }));

export const emotionsSetup: SetupForm<EmotionsLog, EmotionsPageDeck, Form> = {
  players: EMOTIONS_RULES.players,
  hints: { emotions: EMOTIONS_SETUP.hint },
  Emblem: ({ deck }) => <Art id={`${deck.art}mask`} />,
  figures: FIGURES,
  usual: (last, { players }) => ({
    level: last?.level ?? 'novice',
    long: last?.long ?? false,
    paths: range(EMOTIONS_RULES.players.most).map((seat) =>
      pathOf(last, players?.[seat]?.trim() || last?.players[seat]),
    ),
  }),
  withoutSeat: (form, seat) => ({ ...form, paths: [...form.paths.toSpliced(seat, 1), 'green'] }),

  Fields({ form, players, onChange }) {
    const change = (changed: Partial<Form>): void => onChange({ ...form, ...changed });
    const { say } = usePage();
    return (
      <>
        <Options
          legend={say(EMOTIONS_SETUP.level)}
          options={LEVELS}
          chosen={form.level}
          content={(level) => say(LEVEL_NAMES[level])}
          onChoose={(level) => change({ level })}
        />
        {form.level === 'enthusiast' && (
          <>
            <Options
              legend={say(EMOTIONS_SETUP.length)}
              options={[false, true]}
              chosen={form.long}
              content={(long) => say(long ? EMOTIONS_SETUP.long : EMOTIONS_SETUP.short)}
              onChoose={(long) => change({ long })}
            />
            <Paths players={players} paths={form.paths} onChange={(paths) => change({ paths })} />
          </>
        )}
      </>
    );
  },

  begin({ version, players, rounds }, { level, long, paths: chosen }) {
    const advanced = level === 'enthusiast';
    const paths = Object.fromEntries(players.map((player, seat) => [player, (advanced && chosen[seat]) || 'green']));
    return { log: { version, game: 'emotions', players, level, long: advanced && long, paths, rounds } };
  },
};
