import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { problemsIn } from '../../../engine/core/problem-report.ts';
import type { Flags } from '../../../engine/deck/flags.ts';
import type { Text } from '../../../engine/language/language.ts';
import { PLAY_PAGE } from '../../../engine/play/words.ts';
import { problemViews } from '../../../engine/preview/view.ts';
import { PREVIEW_WORDS } from '../../../engine/preview/words.ts';
import { printedLanguage } from '../../../engine/print/options.ts';
import { SHARE } from '../../../engine/studio/share/words.ts';
import { Icon } from '../../icon.tsx';
import { DeckContext, type DeckTools, useStudio } from '../contract.ts';
import { IconButton } from '../controls.tsx';
import { useRedraw, useWindowEvent } from '../hooks.ts';
import { useGameScreens, usePage, useWorkspace, WorkspaceContext } from '../page-context.ts';
import { Problems } from '../problems.tsx';
import { currentRoute, linkTo, navigate, type Route } from '../state/route.ts';
import type { Session } from '../state/session.ts';
import type { Workspace } from '../state/workspace.ts';
import { STUDIO } from '../words.ts';
import { DeckScreen } from './deck/index.tsx';
import { FamilyGallery } from './family-gallery/index.tsx';
import { FramedPage } from './framed-page.tsx';
import { MainArea } from './main-area.tsx';
import { PrintScreen } from './print/index.tsx';
import { SaveStatus } from './save-status.tsx';

interface Props {
  readonly route: Route & { readonly deck: string };
  readonly languageMenu: VNode;
}

export function OpenDeckScreens({ route, languageMenu }: Props): VNode {
  const { say, lang } = useStudio();
  const { decks } = usePage();
  // Undefined while it is looked for, and null if there is none.
  const [workspace, setWorkspace] = useState<Workspace | undefined | null>(decks.opened.get(route.deck));
  const [refusal, setRefusal] = useState<unknown>();
  useEffect(
    () =>
      void decks
        .open(route.deck)
        .catch(setRefusal)
        .then((found) => setWorkspace(found ?? null)),
    [],
  );
  const missing = refusal ? SHARE.notOpened : STUDIO.noSuchDeck;
  if (workspace)
    return (
      <WorkspaceContext value={workspace}>
        <Screens route={route} languageMenu={languageMenu} />
      </WorkspaceContext>
    );
  return (
    <MainArea screen="none" look="home stack">
      <h1 class="waiting">{say(workspace === null ? missing : STUDIO.loading)}</h1>
      {refusal !== undefined && <Problems problems={problemViews(problemsIn(refusal), lang)} />}
      {workspace === null && (
        <a class="button" href={linkTo({})}>
          {say(STUDIO.home)}
        </a>
      )}
    </MainArea>
  );
}

function undoByKey(event: KeyboardEvent, session: Session): void {
  // On a keyboard layout with no Latin letters, the key's physical position is used instead.
  const key = (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace('Key', '')).toLowerCase();
  const hasOwnUndo = (event.target as Element).closest('input[type=text], textarea, dialog');
  if (!(event.ctrlKey || event.metaKey) || event.altKey || hasOwnUndo || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) session.redo();
  else session.undo();
}

function Screens({ route, languageMenu }: Props): VNode {
  const { say, lang } = useStudio();
  const { data } = usePage();
  const workspace = useWorkspace();
  const screens = useGameScreens();
  const { session, editable, snapshot } = workspace;
  const { files, source, settings, title } = snapshot;
  const redraw = useRedraw();
  useLayoutEffect(() => session.follow(redraw), []);
  // The deck's Undo is turned off beside the score page and the play page, since the user would not see what it changed.
  const isFramed = route.screen === 'score' || route.screen === 'play';
  useWindowEvent('keydown', (event) => isFramed || undoByKey(event, session));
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
        deck: { files, source, settings, lang: printedLanguage(settings, flags.lang) },
        change: (changes, undoGroup) => editable && session.change(changes, undoGroup),
        print: (id) => navigate({ deck: route.deck, screen: 'print', card: id, alone: '1' }),
        remix: (progress) => workspace.run('remix', Math.floor(Math.random() * 2 ** 31), progress),
        open(card) {
          // Back saves a field, and the screen that is being left must not answer that by opening itself again.
          if (currentRoute().screen !== route.screen) return;
          const screen = card && editors.find((editor) => editor.takes(card))?.id;
          const where = screen ? { screen, card: card.id, file: card.file, section: card.section } : {};
          // Renaming or converting a card in its editor replaces the history entry, so that Back still leaves the
          // editor.
          navigate({ deck: route.deck, ...where }, { replace: screen !== undefined && screen === route.screen });
        },
      },
    [snapshot, lang, route.screen],
  );

  const editor = editors.find(({ id }) => id === route.screen);
  const tabs: (readonly [screen: string | undefined, label: Text])[] = [
    [undefined, STUDIO.deck],
    ...editors.flatMap(({ id, title: own }) => (own ? [[id, own] as const] : [])),
    ...(!data.preview && settings?.game.forPlayPage ? [['play', PLAY_PAGE.title] as const] : []),
    ['print', STUDIO.print],
    ...(!data.preview && settings?.game.scoring ? [['score', STUDIO.keepScore] as const] : []),
  ];
  const screen = editor || tabs.some(([id]) => id === route.screen) ? route.screen : undefined;
  const card = useMemo(
    () => (route.card === undefined ? undefined : { id: route.card, file: route.file, section: route.section }),
    [route.card, route.file, route.section],
  );
  // A preview is not editable here, but its deck is being edited in another program.
  const isForFamilies = !editable && !data.preview;
  const cardsLook = isForFamilies ? 'family-gallery stack' : 'deck-screen stack';
  const look = editor ? 'editing' : !screen ? cardsLook : isFramed ? 'framed' : `${screen}-screen stack`;

  const [thrown, recover] = useErrorBoundary();
  useEffect(() => (thrown ? recover() : undefined), [snapshot, screen]);
  const content = (): VNode | false => {
    if (thrown) return <Problems problems={problemViews(problemsIn(thrown), lang)} />;
    if (session.loading) return <h1 class="waiting">{say(STUDIO.loading)}</h1>;
    if (editor) return <editor.Screen key={editor.id} card={card} />;
    if (screen === 'score' || screen === 'play') return <FramedPage key={screen} name={screen} workspace={workspace} />;
    if (screen === 'print') return <PrintScreen flags={flags} card={route.card} alone={route.alone !== undefined} />;
    return isForFamilies ? <FamilyGallery flags={flags} /> : <DeckScreen flags={flags} />;
  };

  const step = (way: 'undo' | 'redo', possible: boolean): VNode => (
    <IconButton label={STUDIO[way]} icon={way} disabled={!possible} onClick={() => session[way]()} />
  );

  return (
    <DeckContext value={tools}>
      <header>
        <div class="top of-deck">
          {!data.preview && (
            <a class="button square quiet" href={linkTo({})} aria-label={say(STUDIO.home)} title={say(STUDIO.home)}>
              <Icon name="home" />
            </a>
          )}
          <p class="deck-title">
            {say(title)} {data.preview && <small>{say(PREVIEW_WORDS.preview)}</small>}
          </p>
          <nav aria-label={say(STUDIO.screens)}>
            {tabs.map(([id, label]) => (
              <a
                key={id}
                href={linkTo({ deck: route.deck, screen: id, card: id === 'print' ? route.card : undefined })}
                aria-current={id === screen ? 'page' : undefined}
              >
                {say(label)}
              </a>
            ))}
          </nav>
          {editable && !isFramed && (
            <div class="history">
              {step('undo', session.canUndo)}
              {step('redo', session.canRedo)}
            </div>
          )}
          {languageMenu}
        </div>
        {(!isFramed || session.fault || session.conflicts.length > 0) && <SaveStatus />}
      </header>
      <MainArea screen={`${screen} ${session.loading}`} title={say(title)} game={settings?.game.id} look={look}>
        {content()}
      </MainArea>
    </DeckContext>
  );
}
