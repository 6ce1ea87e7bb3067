import { useState } from 'preact/hooks';
import { download } from '../user-files.ts';
import { useDeck, useStudio } from './contract.ts';
import { useWorkspace } from './page-context.ts';
import { useChoices } from './screens/print/choices.ts';
import { cardAlone } from './screens/print/shortcuts.tsx';
import { PRINT } from './screens/print/words.ts';

export interface CardDownload {
  readonly isBusy: boolean;
  /** Downloads the PDF, and tells the user where it is, or why there is none. Resolves to whether there is one. */
  start(): Promise<boolean>;
}

/** The PDF of one card, as the Print screen would make it, without going there. */
export function useCardDownload(id: string): CardDownload {
  const { tell } = useStudio();
  const { settings, lang } = useDeck().deck;
  const workspace = useWorkspace();
  const { flags } = useChoices({ lang: lang.code, ...settings.print }, cardAlone(id));
  const [isBusy, setBusy] = useState(false);
  async function start(): Promise<boolean> {
    if (isBusy) return false;
    setBusy(true);
    const { result, problems } = await workspace.run('pdf', { flags, printed: await workspace.lastPrinted() });
    setBusy(false);
    if (!result?.file.length) {
      tell(problems?.[0]?.message ?? PRINT.nothing);
      return false;
    }
    const file = `${id}.pdf` as const;
    download(file, result.file);
    tell(PRINT.downloaded({ file }));
    if (result.printed) await workspace.keepPrinted(result.printed);
    return true;
  }
  return { isBusy, start };
}
