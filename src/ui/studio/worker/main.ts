import type { CompiledPage } from '../../../engine/assets.ts';
import { problemsIn } from '../../../engine/core/problem-report.ts';
import { language } from '../../../engine/language/built-in.ts';
import { problemViews } from '../../../engine/preview/view.ts';
import { provideZippedAssets } from '../../assets.ts';
import { askPageToDecode } from './pictures.ts';
import type { Reply, Request } from './protocol.ts';
import { TASKS } from './tasks.ts';
import { type TaskContext, WorkerDeck } from './worker-deck.ts';

/** Starts the worker. Its first message is the zip of assets, and every other is a request. */
export function main(scorePage: CompiledPage): void {
  const decks = new Map<string, WorkerDeck>();
  const reply = (message: Reply): void => postMessage(message);

  async function answer({ id, task, input, lang: code, origin, edits }: Request): Promise<void> {
    const lang = language(code);
    try {
      const deck = decks.get(origin.id) ?? new WorkerDeck(origin);
      decks.set(origin.id, deck);
      deck.edit(edits);
      const run = TASKS[task as keyof typeof TASKS] as (context: TaskContext, input: unknown) => unknown;
      reply({ id, result: await run({ deck, lang, progress: (...progress) => reply({ id, progress }) }, input) });
    } catch (thrown) {
      reply({ id, problems: problemViews(problemsIn(thrown), lang) });
    }
  }

  addEventListener('message', ({ data }: MessageEvent<Uint8Array | Request>) =>
    data instanceof Uint8Array ? provideZippedAssets(data, scorePage, askPageToDecode) : answer(data),
  );
}
