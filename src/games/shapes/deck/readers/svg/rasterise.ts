import { asBytes } from '../../../../../engine/core/bytes.ts';
import type { Box } from '../../../../../engine/core/geometry.ts';
import { decodeImage } from '../../../../../engine/formats/image.ts';
import { Bitmap } from '../../../../../engine/scene/bitmap.ts';
import type { SvgDrawing } from './drawing.ts';
import { standaloneMarkup } from './standalone.ts';

/**
 * The drawing as a browser shows it, without its empty margins, and `side` pixels across. Undefined if nothing shows.
 * `origin` is the hash of its file.
 */
export async function rasterised(drawing: SvgDrawing, side: number, origin: string): Promise<Bitmap | undefined> {
  const markup = standaloneMarkup(drawing);
  const draw = ({ x, y, width, height }: Box): Promise<Bitmap> => {
    const pixels = (length: number): number => Math.max(1, Math.round((length * side) / Math.max(width, height)));
    const size = `width="${pixels(width)}" height="${pixels(height)}" viewBox="${x} ${y} ${width} ${height}"`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} preserveAspectRatio="none">${markup}</svg>`;
    return decodeImage(drawing.file, { bytes: asBytes(svg), format: 'svg' }, side);
  };
  // Draw the whole page first to find its empty margins. With clips or filters, only the rasteriser can tell where they
  // are.
  const { page } = drawing;
  const whole = await draw(page);
  const shown = whole.visibleBox();
  if (!shown) return undefined;
  const [across, down] = [page.width / whole.width, page.height / whole.height];
  const box = { x: shown.x * across, y: shown.y * down, width: shown.width * across, height: shown.height * down };
  return new Bitmap(await draw(box), origin);
}
