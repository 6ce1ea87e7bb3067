import type { ProblemView } from '../../../engine/preview/view.ts';
import { decodeForWorker, type PictureRequest } from './pictures.ts';
import type { Reply, Request } from './protocol.ts';
import type { TASKS } from './tasks.ts';
import type { TaskContext } from './worker-deck.ts';

type Tasks = typeof TASKS;
export type TaskName = keyof Tasks;
export type InputOf<Name extends TaskName> = Parameters<Tasks[Name]>[1];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;

/** A task's result, or why there is none. */
export interface TaskOutcome<Result> {
  readonly result?: Result;
  readonly problems?: readonly ProblemView[];
}

/** Runs the engine in a worker, so that the page stays responsive while a deck is read or a PDF is drawn. */
export class EngineWorker {
  private readonly worker: Worker;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private count = 0;

  constructor(script: string, assets: Uint8Array) {
    this.worker = new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
    this.worker.addEventListener('message', ({ data }: MessageEvent<Reply | PictureRequest>) =>
      'picture' in data ? decodeForWorker(data) : this.waiting.get(data.id)?.(data),
    );
    this.worker.postMessage(assets);
  }

  run<Result>(asked: Omit<Request, 'id' | 'lang'>, progress?: TaskContext['progress']): Promise<TaskOutcome<Result>> {
    const request: Request = { ...asked, id: ++this.count, lang: document.documentElement.lang };
    return new Promise((done) => {
      this.waiting.set(request.id, (reply) => {
        if ('progress' in reply) return progress?.(...reply.progress);
        this.waiting.delete(request.id);
        done(reply as TaskOutcome<Result>);
      });
      this.worker.postMessage(request);
    });
  }
}
