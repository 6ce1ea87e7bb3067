import { join } from 'node:path';
import { optionsOf } from '../engine/build/recorded.ts';
import { Failure, fail, isError, type Problem } from '../engine/core/problem.ts';
import { withDeckFolder } from '../engine/deck/load.ts';
import type { DeckSource } from '../engine/deck/source.ts';
import type { Deck } from '../engine/game.ts';
import type { Language } from '../engine/language/language.ts';
import { TALLY_PAGE, tallyHtml } from '../engine/score/page.ts';
import { SCORE_COMMAND } from '../engine/score/words.ts';
import { type OutputOptions, writeSingleFile } from '../node/disk/output.ts';
import { loadDeck } from '../node/load.ts';
import { outputFile } from '../node/locate.ts';
import { type Listening, respond, type Served, serve } from '../node/server.ts';

export interface TallyFlags extends OutputOptions {
  /** A file, or a folder for tally.html. */
  readonly out?: string;
  readonly lang: Language;
  readonly langChosen?: boolean;
  readonly patterns?: boolean;
}

/** The decks for a score page. An error in one card only leaves that card out, with a warning. */
async function tallyDecks(sources: readonly DeckSource[]): Promise<{ decks: Deck[]; problems: Problem[] }> {
  const decks: Deck[] = [];
  for (const source of sources) decks.push(await loadDeck(source));
  const unscored = decks.find(({ settings }) => !settings.game.scoring);
  if (unscored) fail('usage', SCORE_COMMAND.unscored({ deck: unscored.source.name }));
  const errors = decks.flatMap(({ problems, source }) => withDeckFolder(problems.filter(isError), source));
  if (errors.some(({ card }) => card === undefined)) throw new Failure(errors);
  return { decks, problems: errors.map((problem) => ({ ...problem, severity: 'warning' })) };
}

/** Makes the score page for these decks. With `site`, it is made to be part of an installable site. */
export async function tallyPage(
  sources: readonly DeckSource[],
  flags: TallyFlags,
  { site = false } = {},
): Promise<{ html: string; title: string; problems: Problem[] }> {
  const { decks, problems } = await tallyDecks(sources);
  // Unless a flag says otherwise, the page matches the cards that deck.yaml prints.
  const printed = decks.map((deck) => ({ given: deck.settings.print, ...optionsOf(deck.settings.print, deck) }));
  const decksLang = flags.langChosen ? undefined : printed.find(({ given }) => given.lang)?.lang;
  const [lang, langChosen] = decksLang ? [decksLang, true] : [flags.lang, flags.langChosen];
  const patterns = flags.patterns ?? printed.some((options) => options.patterns);
  const title = decks.map(({ settings }) => lang.say(settings.title)).join(' + ');
  return { html: await tallyHtml(decks, { lang, langChosen, patterns, site }), title, problems };
}

/** Writes the score page as a single file. */
export async function tally(
  sources: readonly DeckSource[],
  flags: TallyFlags,
): Promise<{ path: string; problems: Problem[] }> {
  const path = outputFile(flags.out ?? join('out', TALLY_PAGE), TALLY_PAGE);
  const { html, problems } = await tallyPage(sources, flags);
  await writeSingleFile(path, html, flags);
  return { path, problems };
}

/** Serves the score page, and nothing else. */
export async function serveTally(
  sources: readonly DeckSource[],
  listening: Listening,
  flags: TallyFlags,
): Promise<Served & { readonly problems: Problem[] }> {
  const { html, problems } = await tallyPage(sources, flags);
  const served = await serve(listening, (path, response) =>
    path === '/' || path === `/${TALLY_PAGE}` ? respond(response, 200, 'text/html', html) : respond(response, 404),
  );
  return { ...served, problems };
}
