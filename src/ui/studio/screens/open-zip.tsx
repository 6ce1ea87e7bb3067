import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { problemsIn } from '../../../engine/core/problem-report.ts';
import { stemOf } from '../../../engine/deck/source.ts';
import { type ProblemView, problemViews } from '../../../engine/preview/view.ts';
import { DECK_BYTES, failAsTooLarge } from '../../../engine/studio/contents.ts';
import { codeInPage, filesInCode } from '../../../engine/studio/share/code.ts';
import { deckInZip } from '../../../engine/studio/zip.ts';
import { GAMES } from '../../../games/index.ts';
import { bytesOf } from '../../user-files.ts';
import { useStudio } from '../contract.ts';
import { Dialog } from '../controls.tsx';
import { usePage } from '../page-context.ts';
import { Problems } from '../problems.tsx';
import { navigate } from '../state/route.ts';
import { HOME, STUDIO } from '../words.ts';

async function deckInFile(file: File): ReturnType<typeof deckInZip> {
  if (!/\.html?$/i.test(file.name)) return deckInZip({ name: file.name, bytes: await bytesOf(file) }, GAMES);
  return { name: stemOf(file.name), files: await filesInCode(codeInPage(await file.text()), GAMES) };
}

/** Opens the deck in a zip or in a shared file as a new deck, or else shows why it cannot. */
export function OpenZip({ file, onClose }: { file: File; onClose(): void }): VNode | null {
  const { lang } = useStudio();
  const { decks } = usePage();
  const [problems, setProblems] = useState<ProblemView[]>();
  async function open(): Promise<void> {
    if (file.size > 4 * DECK_BYTES) failAsTooLarge();
    const { name, files, printed } = await deckInFile(file);
    const workspace = decks.create(name, files);
    const { origin, session } = workspace;
    if (printed) await workspace.keepPrinted(printed);
    void session.markDownloaded();
    navigate({ deck: origin.id });
  }
  useLayoutEffect(() => {
    setProblems(undefined);
    open().catch((thrown) => setProblems(problemViews(problemsIn(thrown), lang)));
  }, [file]);
  if (!problems) return null;
  return (
    <Dialog title={HOME.notOpened({ file: file.name })} close={STUDIO.close} onClose={onClose}>
      <Problems problems={problems} />
    </Dialog>
  );
}
