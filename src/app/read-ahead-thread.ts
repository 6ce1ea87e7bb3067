import { join } from 'node:path';
import { type MessagePort, workerData } from 'node:worker_threads';
import { attempt } from '../core/problem.ts';
import { draftProblems } from '../deck/card-problems.ts';
import { yamlDraft } from '../deck/card-reader.ts';
import { readSource } from './disk.ts';
import { type ReadCard, SHARED_SHAPES } from './read-ahead.ts';

const { root, files, port } = workerData as { root: string; files: string[]; port: MessagePort };

let shapes = 0;
for (const file of files) {
  const draft = attempt([], () => yamlDraft(readSource(join(root, file), file)));
  if (draft) port.postMessage({ file, draft, problems: draftProblems(draft) } satisfies ReadCard);
  shapes += draft?.content?.picture.length ?? 0;
  if (shapes > SHARED_SHAPES) break;
}
