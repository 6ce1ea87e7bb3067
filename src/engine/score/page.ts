import type { CompiledPage } from '../assets.ts';
import { assets } from '../assets.ts';
import { GENERATOR } from '../core/generator.ts';
import type { Deck } from '../game.ts';
import { allLanguages } from '../language/built-in.ts';
import type { Language } from '../language/language.ts';
import { withDefaults } from '../print/options.ts';
import type { PageData } from './page-data.ts';
import { SCORE_PAGE } from './words.ts';

export const TALLY_PAGE = 'tally.html';

export interface TallyOptions {
  readonly lang: Language;
  readonly patterns?: boolean;
  /** For a page that has manifest.webmanifest, icon-192.png and sw.js beside it. */
  readonly site?: boolean;
}

/** The score page for these decks, as one file. */
export async function tallyHtml(
  decks: readonly Deck[],
  { lang, patterns = false, site = false }: TallyOptions,
): Promise<string> {
  const compiled = assets().scorePage();
  const options = { ...withDefaults({ patterns }), lang };
  const packed = await Promise.all(
    decks.flatMap(
      (deck, index) =>
        deck.settings.game.scoring?.().then((scoring) => scoring.forPage(deck, `d${index}-`, options)) ?? [],
    ),
  );
  const languages = Object.fromEntries(
    allLanguages().map(({ code, catalogue }) => [
      code,
      Object.fromEntries(Object.entries(catalogue).filter(([section]) => compiled.sections.includes(section))),
    ]),
  );
  const data: PageData = { lang: lang.code, languages, site, decks: packed.map(({ deck }) => deck) };
  return compiled.template({
    lang: lang.code,
    site,
    generator: GENERATOR,
    title: lang.say(SCORE_PAGE.title),
    noScript: lang.say(SCORE_PAGE.noScript),
    policy: policyFor(compiled, site),
    style: compiled.style,
    script: compiled.script,
    drawings: packed.flatMap(({ drawings }) => drawings),
    // No name in a deck may close the script element that holds it.
    data: JSON.stringify(data).replaceAll('<', '\\u003c'),
  });
}

function policyFor({ hashes }: CompiledPage, site: boolean): string {
  return [
    "default-src 'none'",
    `script-src 'sha256-${hashes.script}'`,
    `style-src 'sha256-${hashes.style}'`,
    'font-src data:',
    ...(site ? ["img-src 'self'", "manifest-src 'self'", "worker-src 'self'"] : ['img-src data:']),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}
