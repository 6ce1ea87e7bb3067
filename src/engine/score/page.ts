import type { CompiledPage } from '../assets.ts';
import { assets } from '../assets.ts';
import { GENERATOR } from '../core/generator.ts';
import type { Deck } from '../game.ts';
import { allLanguages } from '../language/built-in.ts';
import { type Catalogue, ENGLISH, type Language } from '../language/language.ts';
import { withDefaults } from '../print/options.ts';
import type { PageData } from './page-data.ts';
import { SCORE_PAGE } from './words.ts';

export const TALLY_PAGE = 'tally.html';
/** A page carries no language but its own that would make it this large. */
const PAGE_BYTES = 400_000;

export interface TallyOptions {
  readonly lang: Language;
  /** Whether somebody asked for `lang`, so that the browser's own language does not come first. */
  readonly langChosen?: boolean;
  readonly patterns?: boolean;
  /** For a page that has manifest.webmanifest, icon-192.png and sw.js beside it. */
  readonly site?: boolean;
}

/** The score page for these decks, as one file. */
export async function tallyHtml(
  decks: readonly Deck[],
  { lang: asked, langChosen = asked.code !== ENGLISH.code, patterns = false, site = false }: TallyOptions,
): Promise<string> {
  const compiled = assets().scorePage();
  // The decks' own languages replace the built-in ones, and come before them.
  const known = [...decks.flatMap(({ settings }) => settings.languages), asked, ...allLanguages()].filter(
    ({ code }, index, all) => all.findIndex((other) => other.code === code) === index,
  );
  const lang = known.find(({ code }) => code === asked.code) ?? asked;
  const options = { ...withDefaults({ patterns }), lang };
  const packed = await Promise.all(
    decks.flatMap(
      (deck, index) =>
        deck.settings.game.scoring?.().then((scoring) => scoring.forPage(deck, `d${index}-`, options)) ?? [],
    ),
  );
  const drawings = deflated(packed.flatMap((each) => each.drawings).join(''));
  const texts = new Set(JSON.stringify(packed.map(({ deck }) => deck)).match(JSON_STRING));
  const pageWith = (carried: readonly Language[]): string => {
    const languages = Object.fromEntries(carried.map((each) => [each.code, usedBy(compiled, texts, each)]));
    const data: PageData = {
      lang: lang.code,
      langChosen,
      languages,
      site,
      decks: packed.map(({ deck }) => deck),
      drawings,
    };
    return compiled.template({
      lang: lang.code,
      site,
      generator: GENERATOR,
      title: lang.say(SCORE_PAGE.title),
      noScript: lang.say(SCORE_PAGE.noScript),
      policy: policyFor(compiled, site),
      style: compiled.style,
      script: compiled.script,
      // No name in a deck may close the script element that holds it.
      data: JSON.stringify(data).replaceAll('<', '\\u003c'),
    });
  };

  // English is in the script. The other languages give way, from the last, until the page is small enough.
  const english = known.filter(({ code }) => code === ENGLISH.code);
  const others = known.filter(({ code }) => code !== ENGLISH.code && code !== lang.code);
  for (; ; others.pop()) {
    const page = pageWith([...english, ...others, lang]);
    if (others.length === 0 || new TextEncoder().encode(page).length < PAGE_BYTES) return page;
  }
}

const JSON_STRING = /"(?:[^"\\]|\\.)*"/g;

/** The messages that the script says, and the names that stand among the decks' `texts`, which are JSON strings. */
function usedBy({ sections }: CompiledPage, texts: ReadonlySet<string>, { catalogue }: Language): Catalogue {
  const names = Object.entries(catalogue.names ?? {}).filter(([name]) => texts.has(JSON.stringify(name)));
  return {
    ...Object.fromEntries(Object.entries(catalogue).filter(([section]) => sections.includes(section))),
    ...(names.length > 0 && { names: Object.fromEntries(names) }),
  };
}

function deflated(text: string): string {
  const bytes = assets().deflate(new TextEncoder().encode(text));
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

function policyFor({ hashes }: CompiledPage, site: boolean): string {
  return [
    "default-src 'none'",
    `script-src 'sha256-${hashes.script}'`,
    `style-src 'sha256-${hashes.style}'`,
    'font-src data:',
    ...(site ? ["img-src 'self' data:", "manifest-src 'self'", "worker-src 'self'"] : ['img-src data:']),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}
