import { toBase64 } from '@exodus/bytes/base64.js';
import { assets, type CompiledPage } from '../assets.ts';
import { asBytes } from '../core/bytes.ts';
import { GENERATOR } from '../core/generator.ts';
import { type Advice, isError, type Problem } from '../core/problem.ts';
import type { DeckSource } from '../deck/source.ts';
import type { Deck, Game } from '../game.ts';
import { language, languageCodes } from '../language/built-in.ts';
import { type Catalogue, ENGLISH, Language, type Text } from '../language/language.ts';
import { OwnLanguage } from '../language/own.ts';
import { withDefaults } from '../print/options.ts';
import type { PageData, PageDeck } from '../score/page-data.ts';
import type { PageOptions } from '../score/scoring.ts';
import { idOfDrawing, type Packed } from '../score/sprites.ts';
import { tooOldNotice } from './browsers.ts';

/** A page that holds decks, and works offline as one file: the score page or the play page. */
export interface DeckPage {
  /** The usual name of its file. */
  readonly file: string;
  readonly title: Text;
  readonly noScript: Text;
  /** Extra languages are added only while the page stays under this size. */
  readonly mostBytes: number;
  /** Set if each drawing is packed by itself. The page is then larger, but unpacks only those that it shows. */
  readonly packsDrawingsApart?: boolean;
  compiled(): CompiledPage;
  /** A built-in catalogue that has at least the messages that the page uses. */
  catalogue(code: string): Catalogue;
  /** The decks that the page holds when none is named. */
  builtInDecks(games: readonly Game[]): DeckSource[];
  /** Why the page cannot hold this deck, if it cannot. */
  refusal(deck: Deck): Advice | undefined;
  /** Set if the page is of no use for a deck whose cards all have errors. */
  readonly needsCards?: boolean;
  /** The codes of a deck's errors that do not matter to this page. */
  readonly ignoredCodes?: readonly string[];
  /** What the page needs of a deck that it can hold. The ids of the drawings start with `art`. */
  pack(deck: Deck, art: string, options: PageOptions): Promise<Packed<PageDeck> | undefined>;
}

/** The errors of a deck that matter to a page. */
export function errorsFor({ ignoredCodes = [] }: DeckPage, { problems }: Deck): Problem[] {
  return problems.filter((problem) => isError(problem) && !ignoredCodes.includes(problem.code));
}

export interface HtmlOptions {
  readonly lang: Language;
  /** Whether somebody asked for `lang`, so that the browser's own language does not come first. */
  readonly langChosen?: boolean;
  readonly patterns?: boolean;
  /** For a page that has manifest.webmanifest, icon-192.png and sw.js beside it. */
  readonly site?: boolean;
}

/** The page for these decks, as one file. */
export async function pageHtml(
  page: DeckPage,
  decks: readonly Deck[],
  { lang: asked, langChosen = asked.code !== ENGLISH.code, patterns = false, site = false }: HtmlOptions,
): Promise<string> {
  const compiled = page.compiled();
  const languages = languagesFor(page, decks, asked);
  const lang = languages.find(({ code }) => code === asked.code) as Language;
  const packing = decks.map((deck, index) => packedDeck(page, deck, `d${index}-`, languages, { lang, patterns }));
  const packed = (await Promise.all(packing)).filter((each) => each !== undefined);
  const pageDecks = packed.map(({ deck }) => deck);
  const svgs = packed.flatMap((each) => each.drawings);
  const drawings = page.packsDrawingsApart
    ? Object.fromEntries(svgs.map((svg) => [idOfDrawing(svg), deflated(svg)]))
    : deflated(svgs.join(''));
  const decksJson = scriptJson(pageDecks);
  const catalogues = Object.fromEntries(
    Object.entries(cataloguesOf(compiled, languages, decksJson)).map(([code, each]) => [
      code,
      deflated(JSON.stringify(each)),
    ]),
  );
  const data: PageData = { lang: lang.code, langChosen, languages: catalogues, site, decks: pageDecks, drawings };
  const own = site ? ["img-src 'self' data:", "manifest-src 'self'", "worker-src 'self'"] : ['img-src data:'];
  const policy = policyOf([compiled.hashes.script], [`style-src 'sha256-${compiled.hashes.style}'`, ...own]);
  const render = (shown: PageData): string =>
    compiled.template({
      lang: lang.code,
      site,
      generator: GENERATOR,
      title: lang.say(page.title),
      noScript: lang.say(page.noScript),
      tooOld: tooOldNotice('deckPage', [lang]),
      policy,
      style: compiled.style,
      script: compiled.script,
      data: scriptJson(shown),
    });

  // A large deck's page takes much memory, so it is rendered in full only once. Its size is that of the page without
  // decks plus that of the decks' JSON.
  let bytes = asBytes(render({ ...data, decks: [] })).length - '[]'.length + asBytes(decksJson).length;
  // English is part of the script, and the page's own language must stay. The others are dropped, last first, until the
  // page is small enough.
  for (const { code } of languages.toReversed()) {
    if (bytes < page.mostBytes || code === ENGLISH.code || code === lang.code) continue;
    bytes -= asBytes(`"${code}":${scriptJson(catalogues[code])},`).length;
    delete catalogues[code];
  }
  return render(data);
}

/** `inflated` in src/ui/deck-page.ts gives the text back. */
function deflated(text: string): string {
  return toBase64(assets().deflate(asBytes(text)));
}

/** The decks' own languages replace the built-in ones, and come before them. */
function languagesFor(page: DeckPage, decks: readonly Deck[], asked: Language): Language[] {
  const builtIn = assets().languages.map((code) => new Language(code, page.catalogue(code)));
  return [...decks.flatMap(({ settings }) => settings.languages), asked, ENGLISH, ...builtIn].filter(
    ({ code }, index, all) => all.findIndex((other) => other.code === code) === index,
  );
}

/**
 * A deck as the page holds it. Another deck on the page may have changed one of the `offered` languages, so this one
 * carries its own version of any that differs.
 */
async function packedDeck(
  page: DeckPage,
  deck: Deck,
  art: string,
  offered: readonly Language[],
  { lang: asked, patterns }: HtmlOptions,
): Promise<Packed<PageDeck> | undefined> {
  const ownVersion = (shown: Language): Language =>
    deck.settings.languages.find(({ code }) => code === shown.code) ??
    (shown instanceof OwnLanguage && languageCodes().includes(shown.code) ? language(shown.code) : shown);
  const languages = offered.map(ownVersion);
  const packed = await page.pack(deck, art, { ...withDefaults({ patterns }), lang: ownVersion(asked), languages });
  const differing = languages.filter((each) => !offered.includes(each));
  if (!packed) return undefined;
  const catalogues =
    differing.length > 0 ? cataloguesOf(page.compiled(), differing, scriptJson(packed.deck)) : undefined;
  return { ...packed, deck: { ...packed.deck, credit: deck.settings.credit, languages: catalogues } };
}

/** By code: as much of each language as the page needs to show the decks in `decksJson`. */
function cataloguesOf(
  compiled: CompiledPage,
  languages: readonly Language[],
  decksJson: string,
): Record<string, Catalogue> {
  const texts = new Set(decksJson.match(JSON_STRING));
  return Object.fromEntries(languages.map((each) => [each.code, catalogueForPage(compiled, texts, each)]));
}

/** No name in a deck may close the script element that holds it. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

const JSON_STRING = /"(?:[^"\\]|\\.)*"/g;

/**
 * The part of a catalogue that the page needs: the sections that its script uses, and the names that occur in `texts`,
 * which are the JSON strings of the decks.
 */
function catalogueForPage({ sections }: CompiledPage, texts: ReadonlySet<string>, { catalogue }: Language): Catalogue {
  const names = Object.entries(catalogue.names ?? {}).filter(([name]) => texts.has(scriptJson(name)));
  return {
    ...Object.fromEntries(Object.entries(catalogue).filter(([section]) => sections.includes(section))),
    ...(names.length > 0 && { names: Object.fromEntries(names) }),
  };
}

/** A content security policy: a page may run the scripts with these hashes, use its own fonts, and do what is `allowed`. */
export function policyOf(scripts: readonly string[], allowed: readonly string[]): string {
  const own = [`script-src ${scripts.map((hash) => `'sha256-${hash}'`).join(' ')}`, 'font-src data:'];
  return ["default-src 'none'", ...own, ...allowed, "base-uri 'none'", "form-action 'none'"].join('; ');
}
