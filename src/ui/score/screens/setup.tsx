import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { FORMAT_VERSION } from '../../../engine/core/generator.ts';
import { cyclic, range } from '../../../engine/core/list.ts';
import { type GameLog, SHAPES_GAMES } from '../../../engine/score/log.ts';
import type { PageDeck } from '../../../engine/score/page-data.ts';
import { GAME_NAMES } from '../../../engine/score/words.ts';
import { EMOTIONS_RULES, LEVELS, type Level, PATHS, type PathName } from '../../../games/emotions/rules/board.ts';
import { heroesInOrder } from '../../../games/emotions/screens/game.ts';
import { LEVEL_NAMES } from '../../../games/emotions/words.ts';
import { SHAPES_RULES } from '../../../games/shapes/rules/games.ts';
import { Picture } from '../../../games/shapes/screens/art.tsx';
import { usePage, wear } from '../page.ts';
import { Art, Button, Languages, Options, Screen } from '../parts.tsx';
import { blankDraft, KINDS } from '../state/draft.ts';
import type { NewGame } from '../state/session.ts';
import { ENTRY_NAMES, GAME_HINTS, SETUP, TALLY } from '../words.ts';
import { Import, leaveGame, SavedGames } from './games.tsx';
import { Roster } from './roster.tsx';

type GameName = GameLog['game'];

interface Plan {
  readonly game: GameName;
  readonly deck?: PageDeck;
  readonly entry: (typeof KINDS.shapes)[number];
  readonly level: Level;
  readonly long: boolean;
  /** By seat. */
  readonly paths: readonly PathName[];
}

const USUAL_PLAYERS = 3;

function decksFor(game: GameName, decks: readonly PageDeck[]): PageDeck[] {
  return decks.filter((deck) => (deck.game === 'emotions') === (game === 'emotions'));
}

function newGame(plan: Plan, deck: PageDeck, players: readonly string[], chosen?: readonly string[]): NewGame {
  const { game, entry, level } = plan;
  const common = { version: FORMAT_VERSION, game, players };
  if (deck.game === 'emotions') {
    const full = level === 'enthusiast';
    const paths = Object.fromEntries(players.map((player, seat) => [player, (full && plan.paths[seat]) || 'green']));
    return {
      deck: deck.name,
      log: { ...common, game: 'emotions', level, long: full && plan.long, paths, rounds: [] },
      heroes: heroesInOrder(deck, chosen)
        .slice(0, players.length)
        .map(({ id }) => id),
    };
  }
  const log = {
    ...common,
    boxSize: Math.max(1, deck.cards.length),
    categories: game === 'category' ? deck.categories.map(({ id }) => id) : undefined,
    rounds: [],
    final: entry === 'final' ? {} : undefined,
  } as GameLog;
  return { deck: deck.name, log, draft: entry === 'final' ? undefined : blankDraft(log, 1, entry) };
}

function GameArt({ game, deck }: { game: GameName; deck: PageDeck }): VNode {
  if (deck.game === 'emotions') return <Art id={`${deck.art}mask`} />;
  if (game === 'perception')
    return <Picture deck={deck} card={deck.cards.find(({ id }) => id === 'cat') ?? deck.cards[0]} />;
  return <Art id={deck.art + (game === 'category' ? 'category-0' : game)} />;
}

export function Setup(): VNode {
  const page = usePage();
  const { say, show, decks, session } = page;
  const { save, preferences } = session;
  const games = [...SHAPES_GAMES, 'emotions' as const].filter((game) => decksFor(game, decks).length > 0);
  const last = save?.log.game === 'emotions' ? save.log : undefined;
  const [plan, setPlan] = useState<Plan>({
    game: save?.log.game ?? cyclic(games, 0),
    deck: save && session.deckFor(save),
    entry: preferences.quick ? 'winners' : 'picks',
    level: last?.level ?? 'novice',
    long: last?.long ?? false,
    paths: range(EMOTIONS_RULES.players.most).map(() => 'green'),
  });
  const change = (changed: Partial<Plan>): void => setPlan({ ...plan, ...changed });
  const fitting = decksFor(plan.game, decks);
  const deck = fitting.find((each) => each === plan.deck) ?? cyclic(fitting, 0);
  useLayoutEffect(() => wear(deck), [deck]);

  const limits = (deck.game === 'emotions' ? EMOTIONS_RULES : SHAPES_RULES).players;
  const seats = Math.min(limits.most, Math.max(limits.least, preferences.players?.length ?? USUAL_PLAYERS));
  const typed = range(seats).map((seat) => preferences.players?.[seat] ?? '');
  const players = typed.map((name, seat) => name.normalize('NFC').trim() || say(SETUP.player({ n: seat + 1 })));
  const twice = players.find((player, seat) => players.indexOf(player) < seat);
  const start = (): void =>
    leaveGame(page, () => {
      session.prefer({ quick: plan.entry === 'winners' });
      session.start(newGame(plan, deck, players, preferences.heroes));
    });

  return (
    <Screen
      title={TALLY.newGame}
      actions={
        <>
          {twice !== undefined && (
            <p class="notice" role="alert">
              {say(SETUP.twice({ player: twice }))}
            </p>
          )}
          {save && <Button onTap={() => show('game')}>{say(TALLY.cancel)}</Button>}
          <Button look="button main" disabled={twice !== undefined} onTap={start}>
            {say(SETUP.start)}
          </Button>
        </>
      }
    >
      <Languages />
      {games.length > 1 && (
        <Options
          legend={SETUP.game}
          look="games"
          options={games}
          chosen={plan.game}
          onChoose={(game) => change({ game })}
          content={(game) => (
            <>
              <GameArt game={game} deck={cyclic(decksFor(game, [deck, ...decks]), 0)} />
              <span>
                <b>{say(GAME_NAMES[game])}</b> <small>{say(GAME_HINTS[game])}</small>
              </span>
            </>
          )}
        />
      )}
      {fitting.length > 1 && (
        <Options
          legend={SETUP.deck}
          options={fitting}
          chosen={deck}
          content={({ title, name }) => `${say(title)} (${name})`}
          onChoose={(each) => change({ deck: each })}
        />
      )}
      <Roster typed={typed} players={players} limits={limits} deck={deck.game === 'emotions' ? deck : undefined} />
      {deck.game === 'emotions' ? (
        <EmotionsOptions plan={plan} players={players} change={change} />
      ) : (
        <Options
          legend={SETUP.entry}
          options={KINDS.shapes}
          chosen={plan.entry}
          content={(entry) => say(ENTRY_NAMES[entry])}
          onChoose={(entry) => change({ entry })}
        />
      )}
      {!save && <Import />}
      {!save && <SavedGames />}
    </Screen>
  );
}

interface OptionsProps {
  readonly plan: Plan;
  readonly players: readonly string[];
  change(changed: Partial<Plan>): void;
}

function EmotionsOptions({ plan, players, change }: OptionsProps): VNode {
  const { say } = usePage();
  return (
    <>
      <Options
        legend={SETUP.level}
        options={LEVELS}
        chosen={plan.level}
        content={(level) => say(LEVEL_NAMES[level])}
        onChoose={(level) => change({ level })}
      />
      {plan.level === 'enthusiast' && (
        <>
          <Options
            legend={SETUP.length}
            options={[false, true]}
            chosen={plan.long}
            content={(long) => say(long ? SETUP.long : SETUP.short)}
            onChoose={(long) => change({ long })}
          />
          <h2>{say(SETUP.paths)}</h2>
          {players.map((player, seat) => (
            <Options
              key={seat}
              legend={player}
              look="segments inline"
              options={PATHS}
              chosen={cyclic(plan.paths, seat)}
              content={(path) => say(SETUP[path])}
              onChoose={(path) => change({ paths: plan.paths.with(seat, path) })}
            />
          ))}
        </>
      )}
    </>
  );
}
