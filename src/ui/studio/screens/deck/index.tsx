import type { VNode } from 'preact';
import { useContext, useMemo, useState } from 'preact/hooks';
import { isError } from '../../../../engine/core/problem.ts';
import { PROBLEMS } from '../../../../engine/core/words.ts';
import type { Flags } from '../../../../engine/deck/flags.ts';
import { joined } from '../../../../engine/language/messages.ts';
import { type SectionView, severityOf } from '../../../../engine/preview/view.ts';
import { PREVIEW_WORDS } from '../../../../engine/preview/words.ts';
import { CreditLine } from '../../../credit.tsx';
import { DeckContext, useStudio } from '../../contract.ts';
import { Tick } from '../../fields.tsx';
import { useGameScreens, usePage, useWorkspace } from '../../page-context.ts';
import { Problems } from '../../problems.tsx';
import { DECK_SCREEN, STUDIO } from '../../words.ts';
import { ShareButton } from '../share/index.tsx';
import { AddFiles } from './add-files.tsx';
import { BalancePanel } from './balance.tsx';
import { EncodingQuestion } from './encoding-question.tsx';
import { type Findings, useFindings } from './findings.ts';
import { JustSaved, useSavedTile } from './just-saved.tsx';
import { SettingsPanel } from './settings.tsx';
import { jumpTo, Tile, useReturnToTile } from './tile.tsx';

/** In mm. A picture that is wider, such as a board, has a whole row. */
const WIDEST_CARD = 150;

export function DeckScreen({ flags }: { flags: Flags }): VNode {
  const { say } = useStudio();
  const { data } = usePage();
  const workspace = useWorkspace();
  const screens = useGameScreens();
  const readable = useContext(DeckContext) !== undefined;
  const { session, editable, origin } = workspace;
  const findings = useFindings(flags);
  const { view, sections, faulty, leftOut } = findings;
  const saved = useSavedTile(view, session.changedElsewhere);
  const [onlyFaulty, setOnlyFaulty] = useState(false);
  useReturnToTile(view !== undefined);

  const filtered = onlyFaulty && faulty.length > 0;
  // A large deck has hundreds of tiles, and most changes of this screen touch none of them.
  const gallery = useMemo(
    () =>
      sections
        .map((section) =>
          filtered ? { ...section, tiles: section.tiles.filter(({ problems }) => problems.length > 0) } : section,
        )
        .filter(({ tiles }) => tiles.length > 0)
        .map(({ id, title, count, tiles }) => (
          <section key={id} id={id}>
            <h2>
              {title} {count !== undefined && <span class="count">{count}</span>}
            </h2>
            <div class={`tiles ${tileSize(tiles)}`}>
              {tiles.map((tile) => (
                <Tile
                  key={tile.id}
                  id={tile.id}
                  tile={tile}
                  saved={tile === saved}
                  leftOut={leftOut?.includes(tile.card ?? '')}
                />
              ))}
            </div>
          </section>
        )),
    [sections, filtered, saved, leftOut],
  );
  return (
    <>
      <style>{view?.style}</style>
      <div class="deck-bar">
        <h1 class="unseen">{say(workspace.snapshot.title)}</h1>
        {editable && !origin.only && (
          <div class="changes">
            {readable && screens?.DeckActions && <screens.DeckActions />}
            <AddFiles />
          </div>
        )}
        <div class="buttons verdict">
          {faulty.length > 0 && (
            <Tick label={PREVIEW_WORDS.onlyProblems} checked={onlyFaulty} onChange={setOnlyFaulty} />
          )}
          <Status {...findings} />
          {readable && !data.preview && !findings.isEmpty && <ShareButton />}
        </div>
      </div>
      {editable && readable && <SettingsPanel />}
      <div class={view?.frozen ? 'gallery stack frozen' : 'gallery stack'}>
        <CreditLine credit={workspace.snapshot.settings?.credit} say={say} />
        {!view && sections.length === 0 && <p class="waiting">{say(STUDIO.loading)}</p>}
        {editable && !origin.only && <EncodingQuestion {...findings} />}
        <ProblemsPanel {...findings} />
        {findings.isEmpty && (
          <div class="empty">
            <h2>{say(DECK_SCREEN.empty)}</h2>
            <p>{say(DECK_SCREEN.emptyHint)}</p>
          </div>
        )}
        {gallery}
      </div>
      {view?.balance && <BalancePanel balance={view.balance} />}
      {saved && <JustSaved tile={saved} />}
    </>
  );
}

function Status({ general, faulty, checked, isEmpty }: Findings): VNode {
  const all = [...general, ...faulty.flatMap(({ problems }) => problems)];
  const { say } = useStudio();
  const faults = all.filter(({ unfinished }) => !unfinished);
  const errors = faults.filter(isError).length;
  const count = faulty.filter(({ problems }) => problems.some(({ unfinished }) => unfinished)).length;
  const summary = joined(' · ', [
    faults.length > 0 && PROBLEMS.tally({ errors, warnings: faults.length - errors }),
    count > 0 && PREVIEW_WORDS.unfinishedCount({ count }),
  ]);
  const clean = checked ? PREVIEW_WORDS.noProblems : DECK_SCREEN.checking;
  return (
    <p
      id="status"
      role="status"
      aria-busy={!checked}
      class={`pill ${checked || all.length > 0 ? severityOf(all) : ''}`}
      hidden={isEmpty && all.length === 0}
    >
      {all.length > 0 ? (
        <button type="button" onClick={() => jumpTo('problems')}>
          {say(summary)}
        </button>
      ) : (
        say(clean)
      )}
    </p>
  );
}

function ProblemsPanel({ view, general, faulty }: Findings): VNode | null {
  const { say } = useStudio();
  if (general.length + faulty.length === 0) return null;
  const isOnlyUnfinished =
    general.length === 0 && faulty.every(({ problems }) => severityOf(problems) === 'unfinished');
  return (
    <section id="problems" class="panel stack" tabIndex={-1}>
      <h2>{say(isOnlyUnfinished ? PREVIEW_WORDS.unfinished : PREVIEW_WORDS.problems)}</h2>
      <Problems problems={general} />
      {view?.frozen && view.sections.length > 0 && <p class="hint">{say(PREVIEW_WORDS.frozen)}</p>}
      {faulty.length > 0 && (
        <ul class="buttons" aria-label={say(PREVIEW_WORDS.toMend)}>
          {faulty.map(({ id, name, problems }) => (
            <li key={id}>
              <button type="button" class={`pill ${severityOf(problems)}`} onClick={() => jumpTo(id)}>
                {name}
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

/** How much room a section's tiles need, as a class of deck.css. */
function tileSize(tiles: SectionView['tiles']): string {
  const sample = tiles.find(({ images }) => images.length > 0);
  if (!sample || tiles.some(({ facts }) => facts !== undefined)) return 'large';
  if (sample.images.length > 1) return 'medium';
  return sample.images.some(({ width }) => width > WIDEST_CARD) ? 'whole' : 'small';
}
