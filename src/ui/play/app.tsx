import type { VNode } from 'preact';
import { useLayoutEffect, useReducer, useState } from 'preact/hooks';
import { language } from '../../engine/language/built-in.ts';
import type { Text } from '../../engine/language/language.ts';
import { PLAY_PAGE } from '../../engine/play/words.ts';
import { languagesOfDeck, type PageData } from '../../engine/score/page-data.ts';
import { languageToShow } from '../deck-page.ts';
import { useBack } from '../score/back.ts';
import { showColoursOf } from '../score/context.ts';
import { SAVING } from '../score/words.ts';
import { PlayContext } from './context.ts';
import { useWakeLock } from './device.ts';
import { Leaving } from './screens/leaving.tsx';
import { Menu } from './screens/menu.tsx';
import { Update } from './screens/update.tsx';
import type { Session } from './state/session.ts';

export function App({ data, session }: { data: PageData; session: Session }): VNode {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  session.onChange = () => redraw(undefined);
  const [isLeaving, setLeaving] = useState(false);
  const { deck, sitting, trouble } = session;
  const code = languageToShow(data, session.lang);
  const lang = languagesOfDeck(deck).find((each) => each.code === code) ?? language(code);
  const say = (words: Text): string => lang.say(words);
  const isUnderWay = !!sitting && !sitting.way.isOver(sitting.progress);
  const leave = (): void => (isUnderWay ? setLeaving(true) : session.close());

  useLayoutEffect(() => {
    document.documentElement.lang = lang.code;
    document.title = `${say(deck.title)} · ${say(PLAY_PAGE.title)}`;
    showColoursOf(deck);
  }, [deck, lang.code]);
  // The studio shows this page in a frame, which it lets fill the window during a game.
  useLayoutEffect(() => void frameElement?.toggleAttribute('data-playing', !!sitting), [!!sitting]);
  useWakeLock(isUnderWay);
  useBack(Number(!!sitting) + Number(isLeaving), () => (isLeaving ? setLeaving(false) : leave()));

  return (
    <PlayContext.Provider value={{ session, lang, say, leave }}>
      {sitting ? (
        <sitting.way.Screen
          key={session.begun}
          deck={deck}
          choices={session.choices}
          progress={sitting.progress}
          change={(move) => session.change(move)}
        />
      ) : (
        <Menu />
      )}
      {data.site && <Update />}
      <div role="status">{trouble && <p class="toast">{say(SAVING[trouble])}</p>}</div>
      {isLeaving && <Leaving onClose={() => setLeaving(false)} />}
    </PlayContext.Provider>
  );
}
