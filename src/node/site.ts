import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import Handlebars from 'handlebars';
import { WHITE } from '../engine/core/colour.ts';
import { GENERATOR } from '../engine/core/generator.ts';
import type { Language } from '../engine/language/language.ts';
import { TEAL } from '../engine/scene/style.ts';
import { APP_ICON } from '../games/common/app-icon.ts';
import { type OutputOptions, writeTogether } from './disk/output.ts';
import { markedPng, rasterise } from './images/pixels.ts';
import { assetPath } from './package-path.ts';

const ICON_SIZES = [192, 512];
const WEB_MANIFEST = 'manifest.webmanifest';
const FIRST_PAGE = 'index.html';

/** Writes pages as a folder for a static host, from which they install to a home screen and work offline. */
export async function writeSite(
  folder: string,
  title: string,
  pages: Readonly<Record<string, string>>,
  flags: OutputOptions & { readonly lang: Language },
): Promise<void> {
  const icons = ICON_SIZES.map((size) => ({ size, src: `icon-${size}.png` }));
  const manifest = {
    generator: GENERATOR,
    name: title,
    short_name: title,
    lang: flags.lang.code,
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: WHITE,
    theme_color: TEAL,
    icons: icons.map(({ size, src }) => ({
      src,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  };
  const worker = Handlebars.compile(readFileSync(assetPath('templates', 'tally', 'sw.js.hbs'), 'utf8'))({
    version: createHash('sha256').update(Object.values(pages).join()).digest('hex').slice(0, 12),
    files: [...Object.keys(pages).filter((name) => name !== FIRST_PAGE), WEB_MANIFEST, ...icons.map(({ src }) => src)],
  });
  await writeTogether(folder, flags, async (output) => {
    for (const [name, html] of Object.entries(pages)) await output.write(name, html);
    await output.write(WEB_MANIFEST, `${JSON.stringify(manifest, null, 2)}\n`);
    await output.write('sw.js', worker);
    for (const { size, src } of icons)
      await output.write(src, await markedPng(await rasterise(APP_ICON, { width: size, height: size })).toBuffer());
  });
}
