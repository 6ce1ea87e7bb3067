import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { round } from '../../../../engine/core/geometry.ts';
import { filledStudio } from '../../../../engine/studio/html.ts';
import type { StudioData } from '../../../../engine/studio/page.ts';
import { SHARE } from '../../../../engine/studio/share/words.ts';
import { download, fileOf } from '../../../user-files.ts';
import { useDeck, useStudio } from '../../contract.ts';
import { Button } from '../../controls.tsx';
import { usePage, useWorkspace } from '../../page-context.ts';
import { canSend, send } from './share-sheet.ts';

/** Offers the studio as one file that opens on a deck. */
export function AsFile({ shared, builtIn }: Pick<StudioData, 'shared' | 'builtIn'>): VNode {
  const { say, lang } = useStudio();
  const { compiled } = usePage();
  const title = say(useDeck().deck.settings.title);
  const name = `${useWorkspace().fileStem(lang)}.html` as const;
  // The file is made beforehand, since a share sheet opens only straight after a tap.
  const html = useMemo(() => filledStudio(compiled(), { shared, builtIn }, title), [shared, builtIn]);
  const file = useMemo(() => fileOf(name, html), [html]);
  const save = (): void => download(name, html);
  const hasSheet = canSend({ files: [file] });
  return (
    <section class="stack share-way">
      <h3>{say(SHARE.file)}</h3>
      <p class="hint">{say(SHARE.fileHint({ size: round(file.size / 1e6, 1) }))}</p>
      <div class="buttons">
        {hasSheet && (
          <Button label={SHARE.sendFile} icon="share" look="main" onClick={() => send({ files: [file] }, save)} />
        )}
        <Button label={SHARE.downloadFile} icon="download" look={hasSheet ? 'outlined' : 'main'} onClick={save} />
      </div>
    </section>
  );
}
