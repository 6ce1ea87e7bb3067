import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { assetPath } from '../../core/assets.ts';
import { GENERATOR } from '../../core/generator.ts';
import { type PrintOptions, withDefaults } from '../../core/print-options.ts';
import type { Lang } from '../../core/text.ts';
import { TALLY } from '../../i18n/tally.ts';
import type { PageData } from '../../score/page-data.ts';
import type { Deck } from '../load.ts';
import type { Packed } from './art.ts';

export const TALLY_PAGE = 'tally.html';

export interface TallyOptions {
  readonly lang: Lang;
  readonly patterns?: boolean;
  /** For a page that has manifest.webmanifest, icon-192.png and sw.js beside it. */
  readonly site?: boolean;
}

/** What esbuild.config.js makes of templates/tally and src/web. */
interface Compiled {
  readonly script: string;
  readonly style: string;
  template(values: object): string;
}

/** The score page for these decks, as one file. */
export async function tallyHtml(
  decks: readonly Deck[],
  { lang, patterns = false, site = false }: TallyOptions,
): Promise<string> {
  const compiled: Compiled = createRequire(import.meta.url)(assetPath('dist', 'tally.cjs'));
  const options = withDefaults({ lang, patterns });
  const packed = await Promise.all(decks.map((deck, index) => pack(deck, `d${index}-`, options)));
  const data: PageData = { lang, site, decks: packed.map(({ deck }) => deck) };
  return compiled.template({
    lang,
    site,
    generator: GENERATOR,
    title: TALLY.title[lang],
    noScript: TALLY.noScript[lang],
    policy: policyFor(compiled, site),
    style: compiled.style,
    script: compiled.script,
    drawings: packed.flatMap(({ drawings }) => drawings),
    // No name in a deck may close the script element that holds it.
    data: JSON.stringify(data).replaceAll('<', '\\u003c'),
  });
}

/** Loads the art of the deck's own game and no other. */
async function pack(deck: Deck, art: string, options: PrintOptions): Promise<Packed<PageData['decks'][number]>> {
  return deck.game === 'shapes'
    ? (await import('./shapes.ts')).packShapes(deck, art, options)
    : (await import('./emotions.ts')).packEmotions(deck, art, options);
}

function policyFor({ script, style }: Compiled, site: boolean): string {
  const only = (source: string): string => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
  return [
    "default-src 'none'",
    `script-src ${only(script)}`,
    `style-src ${only(style)}`,
    'font-src data:',
    ...(site ? ["img-src 'self'", "manifest-src 'self'", "worker-src 'self'"] : ['img-src data:']),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}
