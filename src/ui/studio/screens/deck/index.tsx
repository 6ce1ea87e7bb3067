import type { VNode } from 'preact';
import { useContext, useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { isError } from '../../../../engine/core/problem.ts';
import { PROBLEMS } from '../../../../engine/core/words.ts';
import type { Flags } from '../../../../engine/deck/flags.ts';
import { type GalleryView, type ProblemView, severityOf } from '../../../../engine/preview/view.ts';
import { PREVIEW_WORDS } from '../../../../engine/preview/words.ts';
import { DeckContext, type StudioScreens, useStudio } from '../../contract.ts';
import { Button } from '../../controls.tsx';
import { Tick } from '../../fields.tsx';
import { ICONS } from '../../icons.ts';
import { usePage, useTask } from '../../page-context.ts';
import { Problems } from '../../problems.tsx';
import { type Entry, momentOf } from '../../state/decks.ts';
import { DECK_SCREEN, STUDIO } from '../../words.ts';
import { NewDeck } from '../new-deck.tsx';
import { AddFiles } from './add-files.tsx';
import { BalancePanel } from './balance.tsx';
import { JustSaved, jumpTo, useSavedTile } from './just-saved.tsx';
import { SettingsPanel } from './settings.tsx';
import { Tile } from './tile.tsx';

/** The pictures on screen are drawn before the whole build is tried. */
const PICTURES_FIRST_MS = 400;

/** The card that was last opened in each deck, to come back to. */
const lastOpened = new WeakMap<Entry, string>();

interface Props {
  readonly entry: Entry;
  readonly screens?: StudioScreens;
  readonly flags: Flags;
}

export function DeckScreen({ entry, screens, flags }: Props): VNode {
  const { say } = useStudio();
  const { data } = usePage();
  const readable = useContext(DeckContext) !== undefined;
  const { session, editable, origin } = entry;
  const { result: view, current } = useTask('gallery', entry, flags);
  const [rested, setRested] = useState<GalleryView>();
  useEffect(() => {
    const timer = setTimeout(() => setRested(view), PICTURES_FIRST_MS);
    return () => clearTimeout(timer);
  }, [view]);
  const trial = useTask('trial', entry, current && rested === view && !view?.frozen ? flags : undefined);
  const saved = useSavedTile(view, session.changedElsewhere);
  const [onlyFaulty, setOnlyFaulty] = useState(false);
  const [copying, setCopying] = useState(false);
  useLayoutEffect(() => {
    if (view) document.getElementById(lastOpened.get(entry) ?? '')?.scrollIntoView({ block: 'center' });
    if (view) lastOpened.delete(entry);
  }, [view === undefined]);

  const sections = view?.sections ?? [];
  const faulty = sections.flatMap(({ tiles }) => tiles).filter(({ problems }) => problems.length > 0);
  const isEmpty = editable && view?.problems.some(({ code }) => code === 'no-cards');
  const ofBuild = view?.frozen ? undefined : trial.result;
  const general = [
    ...session.unread.map((message): ProblemView => ({ severity: 'error', code: 'io', message, where: '', number: 0 })),
    ...(view?.problems ?? []).filter(({ code }) => !(isEmpty && code === 'no-cards')),
    ...((!view?.frozen && trial.problems) || ofBuild?.problems || []),
  ];
  const all = [...general, ...faulty.flatMap(({ problems }) => problems)];
  const errors = all.filter(isError).length;
  const checked = current && (trial.current || view?.frozen) && !session.fault;
  const leftOut = new Set(ofBuild?.leftOut);
  const filtered = onlyFaulty && faulty.length > 0;
  const remember = ({ target }: Event): void => {
    const id = (target as Element).closest('button.sides')?.closest('.tile')?.id;
    if (id) lastOpened.set(entry, id);
  };

  return (
    <>
      <style>{view?.style}</style>
      <div class="deck-bar">
        <h1 class="unseen">{say(momentOf(entry).title)}</h1>
        {editable && !origin.only && (
          <div class="changes">
            {readable && screens?.DeckActions && <screens.DeckActions />}
            <AddFiles entry={entry} screens={screens} />
          </div>
        )}
        {origin.builtIn && !data.preview && (
          <div class="buttons">
            <Button label={DECK_SCREEN.makeCopy} icon={ICONS.copy} look="main" onClick={() => setCopying(true)} />
            <p class="hint">{say(DECK_SCREEN.builtIn)}</p>
          </div>
        )}
        <div class="buttons verdict">
          {faulty.length > 0 && (
            <Tick label={PREVIEW_WORDS.onlyProblems} checked={onlyFaulty} onChange={setOnlyFaulty} />
          )}
          <p
            id="status"
            role="status"
            aria-busy={!checked}
            class={`pill ${checked || all.length > 0 ? severityOf(all) : ''}`}
            hidden={isEmpty && all.length === 0}
          >
            {say(
              all.length > 0
                ? PROBLEMS.tally({ errors, warnings: all.length - errors })
                : checked
                  ? PREVIEW_WORDS.noProblems
                  : DECK_SCREEN.checking,
            )}
          </p>
        </div>
      </div>
      {editable && readable && <SettingsPanel screens={screens} />}
      <div class={view?.frozen ? 'gallery frozen' : 'gallery'} onClickCapture={remember}>
        {!view && <p class="waiting">{say(STUDIO.loading)}</p>}
        {all.length > 0 && (
          <section id="problems" class="panel stack">
            <h2>{say(PREVIEW_WORDS.problems)}</h2>
            <Problems problems={general} />
            {view?.frozen && sections.length > 0 && <p class="hint">{say(PREVIEW_WORDS.frozen)}</p>}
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
        )}
        {isEmpty && (
          <div class="empty">
            <h2>{say(DECK_SCREEN.empty)}</h2>
            <p>{say(DECK_SCREEN.emptyHint)}</p>
          </div>
        )}
        {sections
          .map((section) => ({
            ...section,
            tiles: section.tiles.filter(({ problems }) => !filtered || problems.length > 0),
          }))
          .filter(({ tiles }) => tiles.length > 0)
          .map(({ id, title, count, tiles }) => (
            <section key={id} id={id}>
              <h2>
                {title} {count !== undefined && <span class="count">{count}</span>}
              </h2>
              <div class={`tiles ${sizeOf(tiles)}`}>
                {tiles.map((tile) => (
                  <Tile
                    key={tile.id}
                    id={tile.id}
                    {...{ tile, entry, screens }}
                    section={id}
                    saved={tile === saved}
                    leftOut={leftOut.has(tile.card ?? '')}
                  />
                ))}
              </div>
            </section>
          ))}
      </div>
      {view?.balance && <BalancePanel balance={view.balance} screens={screens} />}
      {saved && (
        <JustSaved
          tile={saved}
          section={sections.find(({ tiles }) => tiles.includes(saved))?.id ?? ''}
          {...{ entry, screens }}
        />
      )}
      {copying && <NewDeck copyOf={origin.id} onClose={() => setCopying(false)} />}
    </>
  );
}

/** How much room a section's tiles need, from the width of their pictures in mm. */
function sizeOf(tiles: GalleryView['sections'][number]['tiles']): string {
  const { images = [], facts } = tiles.find((tile) => tile.images.length > 0) ?? { facts: true };
  if (facts !== undefined) return 'large';
  return images.length > 1 ? 'medium' : (images[0]?.width ?? 0) > 150 ? 'whole' : 'small';
}
