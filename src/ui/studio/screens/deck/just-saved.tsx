import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { tilesOf } from '../../../../engine/preview/gallery.ts';
import type { GalleryView, TileView } from '../../../../engine/preview/view.ts';
import { PREVIEW_WORDS } from '../../../../engine/preview/words.ts';
import { useStudio } from '../../contract.ts';
import { Button, IconButton } from '../../controls.tsx';
import { useWindowEvent } from '../../hooks.ts';
import { STUDIO } from '../../words.ts';
import { jumpTo, Tile } from './tile.tsx';

/**
 * The tile that another program has just saved: the first one that changed, or else the only one in the saved files.
 */
export function useSavedTile(view: GalleryView | undefined, changed: readonly string[]): TileView | undefined {
  const last = useRef<{ view?: GalleryView; tile?: TileView }>({});
  if (view === last.current.view) return last.current.tile;
  const appearanceOf = ({ name, images, problems }: TileView): string =>
    JSON.stringify([name, images.map(({ key }) => key), problems.map(({ message }) => message)]);
  const old = new Map(tilesOf(last.current.view).map((tile) => [tile.id, tile]));
  const saved =
    last.current.view && !view?.frozen ? tilesOf(view).filter(({ file = '' }) => changed.includes(file)) : [];
  const different = saved.find((tile) => {
    const was = old.get(tile.id);
    return (!tile.stale || tile.problems.length > 0) && (!was || appearanceOf(was) !== appearanceOf(tile));
  });
  last.current = { view, tile: different ?? (saved.length === 1 ? saved[0] : undefined) };
  return last.current.tile;
}

/** Shows a copy of the saved tile in a corner, if the tile itself is off the screen. */
export function JustSaved({ tile }: { tile: TileView }): VNode | null {
  const { say } = useStudio();

  const [shown, show] = useState(false);
  useLayoutEffect(() => {
    const box = document.getElementById(tile.id)?.getBoundingClientRect();
    show(!box || box.bottom < innerHeight / 4 || box.top > 0.8 * innerHeight);
  }, [tile]);
  useWindowEvent('keydown', ({ key }) => key === 'Escape' && show(false));
  if (!shown) return null;
  const goToIt = (): void => {
    show(false);
    jumpTo(tile.id);
  };
  return (
    <aside class="just-saved" aria-label={say(PREVIEW_WORDS.justSaved)}>
      <div class="buttons">
        <h2 class="heading">{say(PREVIEW_WORDS.justSaved)}</h2>
        <Button label={PREVIEW_WORDS.show} look="quiet" onClick={goToIt} />
        <IconButton label={STUDIO.close} icon="cross" onClick={() => show(false)} />
      </div>
      <Tile key={tile.id} tile={tile} />
    </aside>
  );
}
