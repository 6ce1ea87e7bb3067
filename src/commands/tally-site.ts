import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import Handlebars from 'handlebars';
import { WHITE } from '../engine/core/colour.ts';
import { GENERATOR } from '../engine/core/generator.ts';
import type { Problem } from '../engine/core/problem.ts';
import type { DeckSource } from '../engine/deck/source.ts';
import { TEAL } from '../engine/scene/style.ts';
import { APP_ICON } from '../games/common/app-icon.ts';
import { writeTogether } from '../node/disk/output.ts';
import { markedPng, rasterise } from '../node/images/pixels.ts';
import { assetPath } from '../node/package-path.ts';
import { type TallyFlags, tallyPage } from './tally.ts';

const ICON_SIZES = [192, 512];
const WEB_MANIFEST = 'manifest.webmanifest';

/** Writes the score page as a folder for a static host, from which it installs to a home screen and works offline. */
export async function tallySite(sources: readonly DeckSource[], folder: string, flags: TallyFlags): Promise<Problem[]> {
  const { html, title, problems } = await tallyPage(sources, flags, true);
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
    version: createHash('sha256').update(html).digest('hex').slice(0, 12),
    files: [WEB_MANIFEST, ...icons.map(({ src }) => src)],
  });
  await writeTogether(folder, flags, async (output) => {
    await output.write('index.html', html);
    await output.write(WEB_MANIFEST, `${JSON.stringify(manifest, null, 2)}\n`);
    await output.write('sw.js', worker);
    for (const { size, src } of icons)
      await output.write(src, await markedPng(await rasterise(APP_ICON, { width: size, height: size })).toBuffer());
  });
  return problems;
}
