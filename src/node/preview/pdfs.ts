import type { ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { isError } from '../../engine/core/problem.ts';
import { capitalised } from '../../engine/core/strings.ts';
import { sentence } from '../../engine/language/messages.ts';
import { PREVIEW_WORDS } from '../../engine/preview/words.ts';
import { fileNameOf, impose } from '../../engine/print/impose.ts';
import type { Part } from '../../engine/print/piece.ts';
import type { Frame } from '../../engine/scene/frame.ts';
import type { ShapesDeck } from '../../games/shapes/deck/deck.ts';
import { isPlayable } from '../../games/shapes/deck/deck.ts';
import { shapes } from '../../games/shapes/index.ts';
import { respond } from '../server.ts';
import { problemsOf, type Reading } from './reader.ts';

export interface PdfLink {
  readonly url: string;
  readonly title: string;
}

/** Which PDFs there are depends on no card, so they are not listed anew at every save. */
const listed = new Map<string, PdfLink[]>();

/** As `build --skip-invalid` would: not with an error of the deck as a whole, nor with no card left. */
function isPrintable({ deck, gallery, failure }: Reading): boolean {
  if (!deck || failure || gallery?.problems.some((each) => isError(each) && each.card === undefined)) return false;
  return deck.settings.game !== shapes || (deck as ShapesDeck).cards.some(isPlayable);
}

async function partsOf({ deck, options }: Reading): Promise<readonly Part[]> {
  return deck ? (await deck.settings.game.parts(deck, options, { level: deck.settings.print.level })).parts : [];
}

function urlOf(part: Part, { options }: Reading): string {
  return `/pdf/${fileNameOf(part, options)}`;
}

export async function pdfLinks(reading: Reading): Promise<PdfLink[]> {
  if (!isPrintable(reading)) return [];
  const { deck, options } = reading;
  const key = JSON.stringify([deck?.settings.game.id, deck?.settings.print.level, options]);
  const links =
    listed.get(key) ??
    (await partsOf(reading)).map((part) => ({
      url: urlOf(part, reading),
      title: capitalised(options.lang.say(part.title)),
    }));
  listed.set(key, links);
  return links;
}

/** Draws a PDF straight into the response. */
export async function sendPdf(reading: Reading, url: string, response: ServerResponse): Promise<void> {
  const { deck, options } = reading;
  const { lang } = options;
  if (!deck || !isPrintable(reading)) return respond(response, 409, 'text/plain', lang.say(PREVIEW_WORDS.pdfsBlocked));
  const part = (await partsOf(reading)).find((each) => urlOf(each, reading) === url);
  if (!part) return respond(response, 404);
  try {
    const { pdfChunks } = await import('../../engine/render/pdf.ts');
    const { pages, flip } = impose(part, deck.settings.title, options);
    const title = `${lang.say(deck.settings.title)}: ${lang.say(part.title)}`;
    function* frames(): Generator<Frame> {
      for (const page of pages) yield page.draw();
    }
    response.setHeader('content-type', 'application/pdf').setHeader('cache-control', 'no-store');
    await pipeline(async function* () {
      for (const chunk of pdfChunks(frames(), { title, lang, flip })) {
        yield chunk;
        // A save is shown between two pages.
        await setImmediate();
      }
    }, response);
  } catch (thrown) {
    if (response.headersSent) throw thrown;
    const sentences = problemsOf(thrown).map((problem) => sentence(problem, lang));
    respond(response, 409, 'text/plain', sentences.join('\n'));
  }
}
