import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { isError } from '../../../../engine/core/problem.ts';
import type { Flags } from '../../../../engine/deck/flags.ts';
import type { SectionView } from '../../../../engine/preview/view.ts';
import { CreditLine } from '../../../credit.tsx';
import { DeckContext, useStudio } from '../../contract.ts';
import { Button } from '../../controls.tsx';
import { useWorkspace } from '../../page-context.ts';
import { Problems } from '../../problems.tsx';
import { DECK_SCREEN, FAMILY_GALLERY, STUDIO } from '../../words.ts';
import { useSections } from '../deck/findings.ts';
import { jumpTo, useReturnToTile } from '../deck/tile.tsx';
import { NewDeck } from '../new-deck.tsx';
import { ShareButton } from '../share/index.tsx';
import { ReceivedActions } from '../share/received.tsx';
import { TurningCard } from './turning-card.tsx';

/** The sections with only the pieces that can be printed. */
function printable(sections: readonly SectionView[]): SectionView[] {
  return sections
    .map((section) => ({
      ...section,
      tiles: section.tiles.filter(({ piece, problems }) => piece !== undefined && !problems.some(isError)),
    }))
    .filter(({ tiles }) => tiles.length > 0);
}

/** The cards of a deck that is not being edited: a built-in one, or one that somebody has shared. */
export function FamilyGallery({ flags }: { flags: Flags }): VNode {
  const { say } = useStudio();
  const workspace = useWorkspace();
  const { origin, snapshot } = workspace;
  const readable = useContext(DeckContext) !== undefined;
  const { view, sections: all } = useSections(flags);
  const sections = printable(all);
  const [copying, setCopying] = useState(false);
  useReturnToTile(view !== undefined);
  return (
    <>
      <div class="gallery-head">
        <div>
          <h1 class="unseen">{say(snapshot.title)}</h1>
          <CreditLine credit={snapshot.settings?.credit} say={say} />
          <p class="hint">{say(FAMILY_GALLERY.lead)}</p>
        </div>
        {readable && (
          <div class="buttons">
            {origin.builtIn && <Button label={DECK_SCREEN.makeCopy} icon="copy" onClick={() => setCopying(true)} />}
            <ShareButton />
          </div>
        )}
      </div>
      {origin.received && readable && <ReceivedActions />}
      {!view && sections.length === 0 && <p class="waiting">{say(STUDIO.loading)}</p>}
      {view && sections.length === 0 && <Problems problems={view.problems} />}
      {sections.map(({ id, title, tiles }) => (
        <section key={id} id={id} tabIndex={-1}>
          <div class="section-head">
            <h2>{title}</h2>
            {sections.map(
              (other) =>
                other.id !== id && (
                  <button key={other.id} type="button" class="button quiet" onClick={() => jumpTo(other.id)}>
                    {other.title}
                  </button>
                ),
            )}
          </div>
          <div class="large-cards" style={{ '--mm': tiles[0]?.images[0]?.width }}>
            {tiles.map((tile) => (
              <TurningCard key={tile.id} tile={tile} />
            ))}
          </div>
        </section>
      ))}
      {copying && <NewDeck copyOf={origin.id} onClose={() => setCopying(false)} />}
    </>
  );
}
