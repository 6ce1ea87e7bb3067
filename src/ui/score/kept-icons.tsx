// A saved game may be opened after its deck's drawings have changed, so it stores its own icons. They are stored as
// PNGs, so that nothing from storage is ever inserted as markup.

import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { usePage } from './context.ts';
import { readIcons, writeIcons } from './state/storage.ts';

const PIXELS = 128;
const PNG = 'data:image/png;base64,';

async function pngOf(drawing: string): Promise<string> {
  const symbol = new XMLSerializer().serializeToString(document.getElementById(drawing) as Element);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${PIXELS}" height="${PIXELS}">${symbol}<use href="#${drawing}"/></svg>`;
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: PIXELS, height: PIXELS });
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  return canvas.toDataURL().slice(PNG.length);
}

/** Stores these drawings of the page as the open game's icons, unless it already has some. */
export function useKeptIcons(icons: readonly (readonly [name: string, drawing: string])[]): void {
  const { key } = usePage().session;
  useLayoutEffect(() => {
    if (icons.length === 0 || readIcons(key)) return;
    Promise.all(icons.map(async ([name, drawing]) => [name, await pngOf(drawing)])).then(
      (pngs) => writeIcons(key, Object.fromEntries(pngs)),
      // A browser may forbid reading a canvas. The game then goes on with no kept icons.
      () => undefined,
    );
  }, [key]);
}

/** An icon that the open game has kept, or else the first letter of `words`. */
export function KeptIcon({ name, words }: { name: string; words: string }): VNode {
  const png = readIcons(usePage().session.key)?.[name];
  if (typeof png === 'string') return <img class="art" src={PNG + png} alt="" />;
  return (
    <span class="art initial" aria-hidden="true">
      {[...words][0]}
    </span>
  );
}
