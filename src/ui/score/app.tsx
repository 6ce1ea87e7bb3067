import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useReducer, useState } from 'preact/hooks';
import { language } from '../../engine/language/built-in.ts';
import type { Text } from '../../engine/language/language.ts';
import type { PageData } from '../../engine/score/page-data.ts';
import { play } from '../../engine/score/play.ts';
import { SCORE_PAGE } from '../../engine/score/words.ts';
import { type OpenGame, PageContext, type Question, showColoursOf, usePage, type View } from './context.ts';
import { Button, Icon } from './parts.tsx';
import { Ask } from './screens/ask.tsx';
import { Notices } from './screens/games.tsx';
import { Menu } from './screens/menu.tsx';
import { Rounds } from './screens/rounds.tsx';
import { Setup } from './screens/setup.tsx';
import type { Draft } from './state/draft.ts';
import type { Session } from './state/session.ts';
import { TALLY } from './words.ts';

export function App({ data, session }: { data: PageData; session: Session }): VNode {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  session.onChange = () => redraw(undefined);
  const [chosen, show] = useState<View>('game');
  const [question, ask] = useState<Question>();
  const { save } = session;
  const lang = language(session.preferences.lang ?? data.lang);
  const say = (words: Text): string => lang.say(words);
  const game = useMemo((): OpenGame | undefined => {
    const deck = save && session.deckFor(save);
    if (!deck) return undefined;
    const screens = session.screensOf(save.log);
    return { log: save.log, deck, screens, played: play(screens.referee, save.log, deck) };
  }, [save?.log]);
  const view = game ? chosen : 'setup';
  useLayoutEffect(() => {
    document.documentElement.lang = lang.code;
    document.title = say(SCORE_PAGE.title);
    if (game && view !== 'setup') showColoursOf(game.deck);
  });

  return (
    <PageContext.Provider value={{ decks: data.decks, session, lang, say, show, ask }}>
      <Header game={view === 'setup' ? undefined : game} view={view} />
      <main>
        <Notices always={view === 'menu'} />
        {view === 'setup' && <Setup />}
        {game && view === 'menu' && <Menu {...game} />}
        {game && view === 'rounds' && <Rounds {...game} />}
        {game && view === 'game' && <game.screens.Playing {...game} draft={openDraft(game, save?.draft)} />}
      </main>
      {question && <Ask question={question} onClose={() => ask(undefined)} />}
    </PageContext.Provider>
  );
}

function Header({ game, view }: { game?: OpenGame; view: View }): VNode {
  const { say, show, session } = usePage();
  const undo = (): void => {
    session.undo();
    if (session.save?.draft) show('game');
  };
  return (
    <header>
      <p>{say(game?.screens.referee.variants[game.log.game] ?? SCORE_PAGE.title)}</p>
      {game && (
        <>
          <Button disabled={!session.canUndo} onTap={undo}>
            <Icon name="undo" />
            {say(TALLY.undo)}
          </Button>
          <Button
            label={say(TALLY.menu)}
            pressed={view === 'menu'}
            onTap={() => show(view === 'menu' ? 'game' : 'menu')}
          >
            <Icon name="menu" />
          </Button>
        </>
      )}
    </header>
  );
}

/** A game that has no start yet asks for it. A round can be entered only where the game has come to it. */
function openDraft({ log, played, screens: { drafts } }: OpenGame, draft: Draft | undefined): Draft | undefined {
  if (drafts.needsStart(log) || played.turns.length === 0) return draft?.at === 0 ? draft : drafts.reopen(log, 0);
  return draft && (draft.at === 0 || played.turns[draft.at - 1]?.state.finished === false) ? draft : undefined;
}
