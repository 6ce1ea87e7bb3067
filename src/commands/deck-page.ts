// What `tally` and `play` do. Each gives its own `DeckPage`.

import { join } from 'node:path';
import { jobCacheFor } from '../engine/build/editions.ts';
import { hasOnlyFaultyCards } from '../engine/build/prepare.ts';
import { optionsOf } from '../engine/build/recorded.ts';
import { Failure, fail, type Problem } from '../engine/core/problem.ts';
import { withDeckFolder } from '../engine/deck/load.ts';
import type { DeckSource } from '../engine/deck/source.ts';
import type { Deck } from '../engine/game.ts';
import type { Language } from '../engine/language/language.ts';
import { type DeckPage, errorsFor, pageHtml } from '../engine/page/html.ts';
import { type OutputOptions, writeSingleFile } from '../node/disk/output.ts';
import { loadDeck } from '../node/load.ts';
import { outputFile } from '../node/locate.ts';
import { type Listening, respond, type Served, serve } from '../node/server.ts';

export interface PageFlags extends OutputOptions {
  /** A file, or a folder to put the page in. */
  readonly out?: string;
  readonly lang: Language;
  readonly langChosen?: boolean;
  readonly patterns?: boolean;
}

/** The decks for a page. An error in one card only leaves that card out, with a warning, as long as some are left. */
async function decksFor(
  page: DeckPage,
  sources: readonly DeckSource[],
): Promise<{ decks: Deck[]; problems: Problem[] }> {
  const decks: Deck[] = [];
  for (const source of sources) decks.push(await loadDeck(source));
  const [refusal] = decks.flatMap((deck) => page.refusal(deck) ?? []);
  if (refusal) fail('usage', refusal);
  const errors = decks.flatMap((deck) => withDeckFolder(errorsFor(page, deck), deck.source));
  if (errors.some(({ card }) => card === undefined)) throw new Failure(errors);
  if (page.needsCards && errors.length > 0)
    for (const deck of decks) if (hasOnlyFaultyCards(await jobCacheFor(deck)({}))) throw new Failure(errors);
  return { decks, problems: errors.map((problem) => ({ ...problem, severity: 'warning' })) };
}

/** Makes the page for these decks. With `site`, it is made to be part of an installable site. */
export async function makePage(
  page: DeckPage,
  sources: readonly DeckSource[],
  flags: PageFlags,
  { site = false } = {},
): Promise<{ html: string; title: string; problems: Problem[] }> {
  const { decks, problems } = await decksFor(page, sources);
  // Unless a flag says otherwise, the page matches the cards that deck.yaml prints.
  const printed = decks.map((deck) => ({ given: deck.settings.print, ...optionsOf(deck.settings.print, deck) }));
  const decksLang = flags.langChosen ? undefined : printed.find(({ given }) => given.lang)?.lang;
  const [lang, langChosen] = decksLang ? [decksLang, true] : [flags.lang, flags.langChosen];
  const patterns = flags.patterns ?? printed.some((options) => options.patterns);
  const title = decks.map(({ settings }) => lang.say(settings.title)).join(' + ');
  return { html: await pageHtml(page, decks, { lang, langChosen, patterns, site }), title, problems };
}

/** Writes the page as a single file. */
export async function writePage(
  page: DeckPage,
  sources: readonly DeckSource[],
  flags: PageFlags,
): Promise<{ path: string; problems: Problem[] }> {
  const path = outputFile(flags.out ?? join('out', page.file), page.file);
  const { html, problems } = await makePage(page, sources, flags);
  await writeSingleFile(path, html, flags);
  return { path, problems };
}

/** Serves the page, and nothing else. */
export async function servePage(
  page: DeckPage,
  sources: readonly DeckSource[],
  listening: Listening,
  flags: PageFlags,
): Promise<Served & { readonly problems: Problem[] }> {
  const { html, problems } = await makePage(page, sources, flags);
  const served = await serve(listening, (path, response) =>
    path === '/' || path === `/${page.file}` ? respond(response, 200, 'text/html', html) : respond(response, 404),
  );
  return { ...served, problems };
}
