import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GalleryView, TileView } from '../../../../engine/preview/view.ts';
import { PREVIEW_WORDS } from '../../../../engine/preview/words.ts';
import { useStudio } from '../../contract.ts';
import { Button } from '../../controls.tsx';
import { ICONS } from '../../icons.ts';
import { Tile, type TileProps } from './tile.tsx';

const tilesIn = (view?: GalleryView): TileView[] => view?.sections.flatMap(({ tiles }) => tiles) ?? [];

export function jumpTo(id: string): void {
  const element = document.getElementById(id);
  element?.scrollIntoView({ block: 'start' });
  element?.focus({ preventScroll: true });
}

/** The tile that another program's save was about: the first that looks different, or else the only one in its file. */
export function useSavedTile(view: GalleryView | undefined, changed: readonly string[]): TileView | undefined {
  const last = useRef<{ view?: GalleryView; tile?: TileView }>({});
  if (view === last.current.view) return last.current.tile;
  const looks = ({ name, images, problems }: TileView): string =>
    JSON.stringify([name, images.map(({ key }) => key), problems.map(({ message }) => message)]);
  const old = new Map(tilesIn(last.current.view).map((tile) => [tile.id, tile]));
  const saved =
    last.current.view && !view?.frozen ? tilesIn(view).filter(({ file = '' }) => changed.includes(file)) : [];
  const different = saved.find((tile) => {
    const was = old.get(tile.id);
    return (!tile.stale || tile.problems.length > 0) && (!was || looks(was) !== looks(tile));
  });
  last.current = { view, tile: different ?? (saved.length === 1 ? saved[0] : undefined) };
  return last.current.tile;
}

/** A copy in the corner, if the tile itself is off the screen. */
export function JustSaved(props: TileProps): VNode | null {
  const { say } = useStudio();
  const { tile } = props;
  const [shown, show] = useState(false);
  useLayoutEffect(() => {
    const box = document.getElementById(tile.id)?.getBoundingClientRect();
    show(!box || box.bottom < innerHeight / 4 || box.top > 0.8 * innerHeight);
    const onKey = ({ key }: KeyboardEvent): unknown => key === 'Escape' && show(false);
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [tile]);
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
        <Button label={PREVIEW_WORDS.close} icon={ICONS.cross} look="square quiet" onClick={() => show(false)} />
      </div>
      <Tile key={tile.id} {...props} />
    </aside>
  );
}
