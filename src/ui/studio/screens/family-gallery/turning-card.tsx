import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sidesOf } from '../../../../engine/preview/gallery.ts';
import type { TileView } from '../../../../engine/preview/view.ts';
import { PREVIEW_WORDS } from '../../../../engine/preview/words.ts';
import { Icon } from '../../../icon.tsx';
import { useDeck, useStudio } from '../../contract.ts';
import { IconButton } from '../../controls.tsx';
import { LazyImage } from '../../lazy-image.tsx';
import { useWorkspace } from '../../page-context.ts';
import { FAMILY_GALLERY } from '../../words.ts';

/** A large picture of a piece, which turns over on a tap if it has a back. */
export function TurningCard({ tile }: { tile: TileView }): VNode {
  const { say } = useStudio();
  const { print } = useDeck();
  const workspace = useWorkspace();
  const [turns, setTurns] = useState(0);
  const { id, name, piece } = tile;
  const sides = sidesOf(tile);
  // Most cards are never turned, so a back is drawn only once it is asked for.
  const pictures = sides
    .slice(0, turns + 1)
    .map(({ key, side, ...size }) => (
      <LazyImage
        key={side}
        {...size}
        drawing={key}
        alt={`${name}: ${say(PREVIEW_WORDS[side])}`}
        draw={async () => (await workspace.run('image', key)).result}
      />
    ));
  const printAgain = (): void => {
    workspace.openedTile = id;
    print(piece as string);
  };
  return (
    <article id={id} class="large-card" tabIndex={-1}>
      {sides.length > 1 ? (
        <button
          type="button"
          class="turning"
          aria-label={say(FAMILY_GALLERY.turn({ card: name }))}
          aria-pressed={turns % 2 === 1}
          onClick={() => setTurns(turns + 1)}
        >
          <span class="faces">{pictures}</span>
          <span class="turn">
            <Icon name="turn" />
          </span>
        </button>
      ) : (
        pictures
      )}
      <h3>{name}</h3>
      <IconButton label={FAMILY_GALLERY.print({ card: name })} icon="print" look="outlined" onClick={printAgain} />
    </article>
  );
}
