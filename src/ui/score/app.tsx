import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useReducer, useState } from 'preact/hooks';
import { language } from '../../engine/language/built-in.ts';
import type { Text } from '../../engine/language/language.ts';
import { languagesOfDeck, type PageData } from '../../engine/score/page-data.ts';
import { play } from '../../engine/score/play.ts';
import { SCORE_PAGE } from '../../engine/score/words.ts';
import { languageToShow } from '../deck-page.ts';
import { useBack, wayBack } from './back.ts';
import { type OpenGame, PageContext, type Question, showColoursOf, type View } from './context.ts';
import { Ask } from './screens/ask.tsx';
import { Header } from './screens/header.tsx';
import { Menu } from './screens/menu.tsx';
import { Notices } from './screens/notices.tsx';
import { Rounds } from './screens/rounds.tsx';
import { Setup } from './screens/setup.tsx';
import { Update } from './screens/update.tsx';
import type { Session } from './state/session.ts';
import { SAVING } from './words.ts';

export function App({ data, session }: { data: PageData; session: Session }): VNode {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  session.onChange = () => redraw(undefined);
  // The views that lie over the game, the top one last.
  const [trail, setTrail] = useState<readonly View[]>([]);
  const [question, ask] = useState<Question>();
  const { save, draft } = session;
  const game = useMemo((): OpenGame | undefined => {
    const current = save && session.deckFor(save);
    if (!current) return undefined;
    const screens = session.screensOf(save.log);
    const deck = screens.notes?.restore(current, save.noted) ?? current;
    return { log: save.log, deck, screens, played: play(screens.referee, save.log, deck) };
  }, [save?.log]);
  const view = game ? (trail.at(-1) ?? 'game') : 'setup';
  const code = languageToShow(data, session.preferences.lang);
  const ofDeck = game && view !== 'setup' ? languagesOfDeck(game.deck) : [];
  const lang = ofDeck.find((each) => each.code === code) ?? language(code);
  const say = (words: Text): string => lang.say(words);
  const show = (next: View): void => setTrail(next === 'game' ? [] : [...trail.filter((each) => each !== next), next]);
  useLayoutEffect(() => {
    document.documentElement.lang = lang.code;
    document.title = say(SCORE_PAGE.title);
    if (game && view !== 'setup') showColoursOf(game.deck);
  });
  // An open question is closed when the game changes, as it may in another tab, since it was about the old state.
  useLayoutEffect(() => ask(undefined), [save]);

  const back = wayBack(session, trail, setTrail);
  useBack(back.depth + (question ? 1 : 0), question ? () => ask(undefined) : back.go);

  return (
    <PageContext.Provider value={{ decks: data.decks, session, lang, say, show, ask }}>
      <Header game={view === 'setup' ? undefined : game} view={view} />
      <main>
        {data.site && <Update />}
        <Notices always={view === 'menu'} />
        {game && view === 'game' && save && save.deck !== game.deck.name && (
          <p class="notice">{say(SAVING.otherDeck({ begun: save.deck, here: game.deck.name }))}</p>
        )}
        {view === 'setup' && <Setup />}
        {game && view === 'menu' && <Menu {...game} />}
        {game && view === 'rounds' && <Rounds {...game} />}
        {game && view === 'game' && <game.screens.Playing {...game} draft={draft} />}
      </main>
      {question && <Ask question={question} onClose={() => ask(undefined)} />}
    </PageContext.Provider>
  );
}
