import type { ProblemView } from '../../../engine/preview/view.ts';
import { type Contents, editsBetween } from '../../../engine/studio/contents.ts';
import type { Entry } from '../state/decks.ts';
import type { Reply, Request } from './protocol.ts';
import type { TASKS } from './tasks.ts';

type Tasks = typeof TASKS;
export type TaskName = keyof Tasks;
export type InputOf<Name extends TaskName> = Parameters<Tasks[Name]>[1];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;

/** A task's result, or why there is none. */
export interface Outcome<Result> {
  readonly result?: Result;
  readonly problems?: readonly ProblemView[];
}

/** The engine, in a worker, so that the page answers while a deck is read or a PDF is drawn. */
export class Engine {
  private readonly worker: Worker;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  /** Each deck's files as the worker has them. */
  private readonly sent = new Map<string, Contents>();
  private count = 0;

  constructor(script: string, assets: Uint8Array) {
    this.worker = new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
    this.worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => this.waiting.get(data.id)?.(data));
    this.worker.postMessage(assets);
  }

  /** Runs a task on a deck as it is now. `progress` is told the part that is done, from 0 to 1. */
  run<Name extends TaskName>(
    task: Name,
    { origin, session: { files } }: Entry,
    input: InputOf<Name>,
    progress?: (done: number) => void,
  ): Promise<Outcome<ResultOf<Name>>> {
    const known = this.sent.get(origin.id) ?? new Map();
    const edits = known === files ? [] : editsBetween(known, files).map(({ path, now }) => ({ path, now }));
    this.sent.set(origin.id, files);
    const request: Request = { id: ++this.count, task, input, lang: document.documentElement.lang, origin, edits };
    return new Promise((done) => {
      this.waiting.set(request.id, (reply) => {
        if ('progress' in reply) return progress?.(reply.progress);
        this.waiting.delete(request.id);
        done(reply as Outcome<ResultOf<Name>>);
      });
      this.worker.postMessage(request);
    });
  }
}
