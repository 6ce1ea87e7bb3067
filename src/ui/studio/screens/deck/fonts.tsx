import type { VNode } from 'preact';
import { extensionOf, stemOf } from '../../../../engine/deck/source.ts';
import type { YamlEdit } from '../../../../engine/formats/yaml-edit.ts';
import { FONT_EXTENSIONS } from '../../../../engine/scene/fonts.ts';
import { openFont } from '../../../../engine/scene/typeface.ts';
import { bytesOf, chooseFiles } from '../../../user-files.ts';
import { useDeck, useStudio } from '../../contract.ts';
import { Button, IconButton } from '../../controls.tsx';
import { faultOf, sizeFault } from '../../faults.ts';
import { freeStem } from '../../new-file.ts';
import { useSettings } from '../../settings-edits.ts';
import { FONTS_PANEL } from '../../words.ts';

function listing(paths: readonly string[]): YamlEdit[] {
  return [paths.length > 0 ? { set: ['fonts'], value: paths } : { remove: ['fonts'] }];
}

/** The deck's own fonts, for letters that Nunito lacks. */
export function FontsField(): VNode {
  const { say, tell } = useStudio();
  const { settings, files } = useDeck().deck;
  const { set } = useSettings();
  const listed = settings.own.file.fonts ?? [];

  async function add(): Promise<void> {
    const [chosen] = await chooseFiles(FONT_EXTENSIONS);
    if (!chosen) return;
    const tooLarge = sizeFault(chosen);
    if (tooLarge) return tell(tooLarge);
    const bytes = await bytesOf(chosen);
    const unreadable = faultOf(() => openFont({ name: chosen.name, bytes }));
    if (unreadable) return tell(unreadable);
    const taken = files.stat('fonts') ? files.list('fonts').map(stemOf) : [];
    const path = `fonts/${freeStem(stemOf(chosen.name), taken)}.${extensionOf(chosen.name) === 'otf' ? 'otf' : 'ttf'}`;
    set(listing([...listed, path]), { [path]: bytes });
  }

  const remove = (path: string): void => set(listing(listed.filter((other) => other !== path)), { [path]: null });

  return (
    <div class="field">
      <span>{say(FONTS_PANEL.title)}</span>
      <p class="hint">{say(FONTS_PANEL.hint)}</p>
      {listed.map((path) => (
        <div class="font-row" key={path}>
          <span>{stemOf(path)}</span>
          <IconButton label={FONTS_PANEL.remove({ font: stemOf(path) })} icon="remove" onClick={() => remove(path)} />
        </div>
      ))}
      <Button label={FONTS_PANEL.add} icon="plus" onClick={add} />
    </div>
  );
}
