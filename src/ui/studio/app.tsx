import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { language, languageCodes } from '../../engine/language/built-in.ts';
import { ENGLISH, type Text } from '../../engine/language/language.ts';
import { LANGUAGE } from '../../engine/language/words.ts';
import { FOLDER, type StudioData } from '../../engine/studio/page.ts';
import { type Question, type Studio, StudioContext } from './contract.ts';
import { FormDialog } from './controls.tsx';
import type { EngineScreens } from './engine-screens.ts';
import { usePage } from './page-context.ts';
import { Home } from './screens/home.tsx';
import { MainArea } from './screens/main-area.tsx';
import { prefer, preferences } from './state/preferences.ts';
import { navigate, useRoute } from './state/route.ts';
import { STUDIO } from './words.ts';

const NOTE_MS = 6000;

/**
 * The language to start in: the one that the command was given, or else the user's last choice, or else the browser's.
 */
function firstLanguage(given: string | undefined): string {
  const wanted = [given, preferences().lang, ...navigator.languages.map((tag) => tag.replace(/-.*/, ''))];
  return (wanted.find((code) => languageCodes().includes(code as string)) as string | undefined) ?? ENGLISH.code;
}

/** At the first paint there is no `engine`, and no `PageContext`. */
export function App({ data, engine }: { data: StudioData; engine?: EngineScreens }): VNode {
  const page = usePage();
  const route = useRoute();
  const deck = data.preview ? (data.builtIn ?? FOLDER) : route.deck;
  const [code, setCode] = useState(() => firstLanguage(data.flags?.lang));
  const [question, setQuestion] = useState<Question & { answer(yes: boolean): void }>();
  const [note, setNote] = useState<{ words: Text }>();
  useEffect(() => {
    const timer = setTimeout(() => setNote(undefined), NOTE_MS);
    return () => clearTimeout(timer);
  }, [note]);

  const studio = useMemo((): Studio => {
    const lang = language(code);
    document.documentElement.lang = code;
    return {
      lang,
      say: (text) => lang.say(text),
      ask: (asked) =>
        new Promise<boolean>((answer) => setQuestion({ ...asked, answer })).finally(() => setQuestion(undefined)),
      tell: (words) => words && setNote({ words }),
      deferOutsideChanges() {
        const releases = [...page.decks.opened.values()].flatMap(({ editable, session }) =>
          editable ? session.hold() : [],
        );
        return () => {
          for (const release of releases) release();
        };
      },
      create: (name, files, screen) => navigate({ deck: page.decks.create(name, files).origin.id, screen }),
    };
  }, [code]);

  const languageMenu = (
    <select
      class="languages"
      aria-label={studio.say(STUDIO.language)}
      value={code}
      onChange={({ currentTarget: { value } }) => {
        prefer({ lang: value });
        setCode(value);
      }}
    >
      {languageCodes().map((each) => (
        <option key={each} value={each} lang={each}>
          {language(each).say(LANGUAGE.name)}
        </option>
      ))}
    </select>
  );
  const screen = (): VNode => {
    if (deck === undefined) return <Home route={route} languageMenu={languageMenu} site={data.site} engine={engine} />;
    if (engine) return <engine.OpenDeckScreens key={deck} route={{ ...route, deck }} languageMenu={languageMenu} />;
    return (
      <MainArea screen="none" look="home stack">
        <h1 class="waiting">{studio.say(STUDIO.loading)}</h1>
      </MainArea>
    );
  };
  return (
    <StudioContext value={studio}>
      {screen()}
      {question && (
        <FormDialog {...question} onYes={() => question.answer(true)} onClose={() => question.answer(false)}>
          <p>{studio.say(question.detail)}</p>
        </FormDialog>
      )}
      <div class="note" role="status">
        {note && <p>{studio.say(note.words)}</p>}
      </div>
    </StudioContext>
  );
}
