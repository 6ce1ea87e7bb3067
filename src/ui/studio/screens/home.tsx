import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GENERATOR } from '../../../engine/core/generator.ts';
import { problemsIn } from '../../../engine/core/problem-report.ts';
import { builtInNamed } from '../../../engine/deck/built-in.ts';
import type { Text } from '../../../engine/language/language.ts';
import { type ProblemView, problemViews } from '../../../engine/preview/view.ts';
import { TALLY_PAGE } from '../../../engine/score/page.ts';
import { DECK_BYTES, failAsTooLarge } from '../../../engine/studio/contents.ts';
import { deckInZip } from '../../../engine/studio/zip.ts';
import { GAMES } from '../../../games/index.ts';
import { Icon, type IconName } from '../../icon.tsx';
import { bytesOf, chooseFiles } from '../../user-files.ts';
import { useStudio } from '../contract.ts';
import { Dialog } from '../controls.tsx';
import { useDroppedFiles } from '../hooks.ts';
import { LazyImage } from '../lazy-image.tsx';
import { usePage } from '../page-context.ts';
import { Problems } from '../problems.tsx';
import { linkTo, navigate, type Route } from '../state/route.ts';
import type { Workspace } from '../state/workspace.ts';
import { HOME, STUDIO } from '../words.ts';
import { useTask } from '../worker/use-task.ts';
import { MainArea } from './main-area.tsx';
import { MyDecks } from './my-decks.tsx';
import { NewDeck } from './new-deck.tsx';
import { Score } from './score.tsx';

export function Home({ route, languageMenu }: { route: Route; languageMenu: VNode }): VNode {
  const { say } = useStudio();
  const { builtIn } = usePage().decks;
  const scoring = route.screen === 'score';
  return (
    <>
      <header class="top">
        <a class="brand" href={linkTo({})}>
          {scoring ? (
            <Icon name="home" />
          ) : (
            <svg viewBox="0 0 16 16" aria-hidden="true">
              <path d="M8 0l5 8H3z" fill="#1f6fc4" />
              <circle cx="4" cy="12.4" r="3.6" fill="#f2679f" />
              <path d="M9 9h7v7H9z" fill="#ffc928" />
            </svg>
          )}
          {scoring ? say(STUDIO.home) : GENERATOR}
        </a>
        {!scoring && languageMenu}
      </header>
      {scoring ? (
        <MainArea screen="score" look="framed">
          <Score workspace={builtIn[0] as Workspace} allBuiltIn />
        </MainArea>
      ) : (
        <MainArea screen="home" look="home stack">
          <div class="welcome">
            <h1>{say(HOME.heading)}</h1>
            <p>{say(HOME.lead)}</p>
          </div>
          <div class="games">
            {builtIn.map((workspace) => (
              <GameCover key={workspace.origin.id} workspace={workspace} />
            ))}
          </div>
          <OtherWays />
          <MyDecks />
        </MainArea>
      )}
    </>
  );
}

function GameCover({ workspace }: { workspace: Workspace }): VNode {
  const { say, lang } = useStudio();
  const { id } = workspace.origin;
  const { title } = workspace.snapshot;
  const game = builtInNamed(GAMES, id)?.game.id;
  const screens = usePage().games.find((each) => each.game === game);
  const { summary, audience = [] } = { ...screens, ...screens?.blurbs?.[id] };
  const { result: cards = [] } = useTask(workspace, 'cover', { lang: lang.code });
  return (
    <section class="cover" data-game={game} data-deck={id}>
      <div class="fan">
        {cards.map(({ address, width, height }, index) => (
          <LazyImage key={index} width={width} height={height} drawing={address} alt="" draw={async () => address} />
        ))}
      </div>
      <h2>{say(title)}</h2>
      <div>
        <p>{summary && say(summary)}</p>
        <p>
          <b>{audience.map(say).join(' · ')}</b>
        </p>
      </div>
      <div class="buttons">
        <a class="button main" href={linkTo({ deck: id, screen: 'print' })}>
          <Icon name="print" />
          {say(HOME.print({ game: title }))}
        </a>
        <a class="button" href={linkTo({ deck: id })}>
          {say(HOME.look)}
        </a>
      </div>
    </section>
  );
}

function OtherWays(): VNode {
  const { say, lang } = useStudio();
  const { decks, data } = usePage();
  const [making, setMaking] = useState(false);
  const [refused, setRefused] = useState<{ file: string; problems: ProblemView[] }>();
  const openZip = async ([file]: File[]): Promise<void> => {
    if (!file) return;
    try {
      if (file.size > 4 * DECK_BYTES) failAsTooLarge();
      const { name, files } = deckInZip({ name: file.name, bytes: await bytesOf(file) }, GAMES);
      const { origin, session } = decks.create(name, files);
      void session.markDownloaded();
      navigate({ deck: origin.id });
    } catch (thrown) {
      setRefused({ file: file.name, problems: problemViews(problemsIn(thrown), lang) });
    }
  };
  const dropping = useDroppedFiles(openZip);
  const face = (icon: IconName, label: Text, hint: Text): VNode => (
    <>
      <Icon name={icon} />
      <b>{say(label)}</b>
      <small>{say(hint)}</small>
    </>
  );
  return (
    <div class="ways">
      <button type="button" class="panel" onClick={() => setMaking(true)}>
        {face('pencil', HOME.make, HOME.makeHint)}
      </button>
      <a class="panel" href={data.site ? TALLY_PAGE : linkTo({ screen: 'score' })}>
        {face('cup', STUDIO.keepScore, HOME.scoreHint)}
      </a>
      <button type="button" class="panel" onClick={() => chooseFiles(['zip']).then(openZip)}>
        {face('open', HOME.open, HOME.openHint)}
      </button>
      {dropping && <p class="dropping">{say(HOME.open)}</p>}
      {making && <NewDeck onClose={() => setMaking(false)} />}
      {refused && (
        <Dialog
          title={HOME.notOpened({ file: refused.file })}
          close={STUDIO.close}
          onClose={() => setRefused(undefined)}
        >
          <Problems problems={refused.problems} />
        </Dialog>
      )}
    </div>
  );
}
