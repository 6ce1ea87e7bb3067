import type { ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { sentence } from '../../engine/language/messages.ts';
import type { Reading } from '../../engine/preview/gallery.ts';
import { partsByUrl, printableDeck } from '../../engine/preview/pdfs.ts';
import { PREVIEW_WORDS } from '../../engine/preview/words.ts';
import { impose } from '../../engine/print/impose.ts';
import type { Frame } from '../../engine/scene/frame.ts';
import { respond } from '../server.ts';
import { problemsOf } from './reader.ts';

/** Draws a PDF straight into the response. */
export async function sendPdf(reading: Reading, url: string, response: ServerResponse): Promise<void> {
  const { options } = reading;
  const deck = printableDeck(reading);
  const { lang } = options;
  if (!deck) return respond(response, 409, 'text/plain', lang.say(PREVIEW_WORDS.pdfsBlocked));
  const part = (await partsByUrl(deck, reading)).get(url);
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
