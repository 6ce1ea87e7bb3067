import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Flags } from '../../../engine/deck/flags.ts';
import { ENGLISH, type Text } from '../../../engine/language/language.ts';
import { languageAmong } from '../../../engine/language/own.ts';
import { problemsIn, problemViews } from '../../../engine/preview/view.ts';
import { PREVIEW_WORDS } from '../../../engine/preview/words.ts';
import { DeckContext, type DeckTools, useStudio } from '../contract.ts';
import { Button, Icon } from '../controls.tsx';
import { ICONS } from '../icons.ts';
import { usePage, useRedraw } from '../page-context.ts';
import { Problems } from '../problems.tsx';
import { type Entry, momentOf } from '../state/decks.ts';
import { go, linkTo, type Route } from '../state/route.ts';
import type { Session } from '../state/session.ts';
import { STUDIO } from '../words.ts';
import { DeckScreen } from './deck/index.tsx';
import { Main } from './frame.tsx';
import { Keeping } from './keeping.tsx';
import { PrintScreen } from './print/index.tsx';
import { Score } from './score.tsx';

interface Props {
  readonly route: Route & { readonly deck: string };
  readonly languages: VNode;
}

export function OpenDeckScreens({ route, languages }: Props): VNode {
  const { say } = useStudio();
  const { decks } = usePage();
  const [entry, setEntry] = useState<Entry | undefined | null>(decks.known(route.deck));
  useEffect(() => void decks.open(route.deck).then((found) => setEntry(found ?? null)), []);
  if (entry) return <Screens entry={entry} route={route} languages={languages} />;
  return (
    <Main screen="none" look="home">
      <h1 class="waiting">{say(entry === null ? STUDIO.noSuchDeck : STUDIO.loading)}</h1>
      {entry === null && (
        <a class="button" href={linkTo({})}>
          {say(STUDIO.home)}
        </a>
      )}
    </Main>
  );
}

function useSession(session: Session): void {
  const redraw = useRedraw();
  useLayoutEffect(() => session.follow(redraw), []);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      // A text field has its own undo. A layout with no Latin letters is read by the keys' places.
      const key = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.replace('Key', '').toLowerCase();
      const isOthers = (event.target as Element).closest('input[type=text], textarea, dialog');
      if (!(event.ctrlKey || event.metaKey) || event.altKey || isOthers || (key !== 'z' && key !== 'y')) return;
      event.preventDefault();
      if (key === 'y' || event.shiftKey) session.redo();
      else session.undo();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}

function Screens({ entry, route, languages }: Props & { entry: Entry }): VNode {
  const { say, lang } = useStudio();
  const { data, games } = usePage();
  const { session, editable } = entry;
  useSession(session);
  const moment = momentOf(entry);
  const { files, source, settings, title } = moment;
  const screens = games.find(({ game }) => game === settings?.game.id);
  const editors = (editable && screens?.editors) || [];
  // A preview shows what `build` would print. Elsewhere, a deck that names no language is printed in the page's.
  const flags: Flags = {
    ...(!data.preview && { lang: lang.code }),
    ...settings?.print,
    ...(data.preview && data.flags),
  };

  const tools = useMemo(
    (): DeckTools | undefined =>
      settings && {
        deck: { files, source, settings, lang: languageAmong(settings.languages, flags.lang ?? ENGLISH.code) },
        change: (changes, run) => editable && session.change(changes, run),
        open(card) {
          const screen = card && editors.find((editor) => editor.takes(card))?.id;
          const where = screen ? { screen, card: card.id, file: card.file, section: card.section } : {};
          // A card that is renamed or converted in its editor is still the same step back.
          go({ deck: route.deck, ...where }, { replace: screen !== undefined && screen === route.screen });
        },
      },
    [moment, lang, route.screen],
  );

  const editor = editors.find(({ id }) => id === route.screen);
  const tabs: (readonly [screen: string | undefined, label: Text])[] = [
    [undefined, STUDIO.deck],
    ...editors.flatMap(({ id, title: own }) => (own ? [[id, own] as const] : [])),
    ['print', STUDIO.print],
    ...(!data.preview && settings?.game.scoring ? [['score', STUDIO.keepScore] as const] : []),
  ];
  const screen = editor || tabs.some(([id]) => id === route.screen) ? route.screen : undefined;
  const card = useMemo(
    () => (route.card === undefined ? undefined : { id: route.card, file: route.file, section: route.section }),
    [route.card, route.file, route.section],
  );
  const look = editor ? 'editing' : screen === 'score' ? 'framed' : `${screen ?? 'deck'}-screen`;

  const [thrown, recover] = useErrorBoundary();
  useEffect(() => (thrown ? recover() : undefined), [moment, screen]);
  const content = (): VNode | false => {
    if (thrown) return <Problems problems={problemViews(problemsIn(thrown), lang)} />;
    if (session.loading) return <h1 class="waiting">{say(STUDIO.loading)}</h1>;
    if (editor) return <editor.Screen key={editor.id} card={card} />;
    if (screen === 'score') return <Score entry={entry} />;
    if (screen === 'print') return <PrintScreen entry={entry} screens={screens} flags={flags} />;
    return <DeckScreen entry={entry} screens={screens} flags={flags} />;
  };

  return (
    <DeckContext value={tools}>
      <header>
        <div class="top of-deck">
          {!data.preview && (
            <a class="button square quiet" href={linkTo({})} aria-label={say(STUDIO.home)} title={say(STUDIO.home)}>
              <Icon path={ICONS.home} />
            </a>
          )}
          <p class="deck-title">
            {say(title)} {data.preview && <small>{say(PREVIEW_WORDS.preview)}</small>}
          </p>
          <nav aria-label={say(STUDIO.screens)}>
            {tabs.map(([id, label]) => (
              <a
                key={id}
                href={linkTo({ deck: route.deck, screen: id })}
                aria-current={id === screen ? 'page' : undefined}
              >
                {say(label)}
              </a>
            ))}
          </nav>
          {editable && (
            <div class="history">
              <Button
                label={STUDIO.undo}
                icon={ICONS.undo}
                look="square quiet"
                disabled={!session.canUndo}
                onClick={() => session.undo()}
              />
              <Button
                label={STUDIO.redo}
                icon={ICONS.redo}
                look="square quiet"
                disabled={!session.canRedo}
                onClick={() => session.redo()}
              />
            </div>
          )}
          {languages}
        </div>
        <Keeping entry={entry} />
      </header>
      <Main screen={`${screen} ${session.loading}`} title={say(title)} game={settings?.game.id} look={look}>
        {content()}
      </Main>
    </DeckContext>
  );
}
