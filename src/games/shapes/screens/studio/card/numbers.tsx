import type { VNode } from 'preact';
import { round } from '../../../../../engine/core/geometry.ts';
import type { KeyPath } from '../../../../../engine/deck/source.ts';
import type { Text } from '../../../../../engine/language/language.ts';
import { useStudio } from '../../../../../ui/studio/contract.ts';
import { Button } from '../../../../../ui/studio/controls.tsx';
import type { Verdict } from '../../../../../ui/studio/faults.ts';
import { TextField } from '../../../../../ui/studio/text-field.tsx';
import type { LabelledEntry } from '../../../deck/readers/yaml/card-schema.ts';
import { rewriteEntries } from '../../../edit/editor/actions.ts';
import { withCorners } from '../../../edit/editor/handles.ts';
import { copyOf, pathOf, type SelectedEntry } from '../../../edit/editor/scene.ts';
import { mirrorLine } from '../../../picture/expand.ts';
import type { CardEditor } from './editor.ts';
import { CARD_TOOLS } from './words.ts';

type Measure = readonly [label: Text, path: KeyPath, value: number];

interface Props {
  readonly editor: CardEditor;
  readonly selected: SelectedEntry;
}

function measuresOf(entry: LabelledEntry): Measure[] {
  const { repeat, ring } = entry;
  const line = mirrorLine(entry);
  const measures: Measure[] = [];
  if ('points' in entry)
    entry.points.forEach(([x, y], at) => {
      measures.push(
        [CARD_TOOLS.cornerX({ n: at + 1 }), ['points', at, 0], x],
        [CARD_TOOLS.cornerY({ n: at + 1 }), ['points', at, 1], y],
      );
    });
  else {
    const own = (key: 'x' | 'y' | 'size' | 'height' | 'scale' | 'rotate', value = 0): number =>
      measures.push([CARD_TOOLS[key], [key], value]);
    own('x', entry.x);
    own('y', entry.y);
    if ('group' in entry) own('scale', entry.scale ?? 1);
    else own('size', entry.size);
    if ('shape' in entry && entry.shape === 'triangle') own('height', entry.height ?? (entry.size * Math.sqrt(3)) / 2);
    if (!('shape' in entry && entry.shape === 'circle')) own('rotate', entry.rotate);
  }
  if (repeat)
    measures.push(
      [CARD_TOOLS.stepX, ['repeat', 'dx'], repeat.dx ?? 0],
      [CARD_TOOLS.stepY, ['repeat', 'dy'], repeat.dy ?? 0],
    );
  if (ring) measures.push([CARD_TOOLS.ringX, ['ring', 'x'], ring.x], [CARD_TOOLS.ringY, ['ring', 'y'], ring.y]);
  if (line !== undefined) measures.push([CARD_TOOLS.line, ['mirror'], line]);
  return measures;
}

/**
 * Number fields. Text that is not a number is passed on as typed, so that the card's reader says what is wrong with it.
 */
function Fields({ editor, selected, measures }: Props & { measures: readonly Measure[] }): VNode {
  return (
    <div class="number-grid">
      {measures.map(([label, path, value]) => {
        const set = [...pathOf(selected.address), ...path];
        const check = (typed: string): Verdict => {
          const number = Number(typed.replace(',', '.'));
          const edit = { set, value: typed && Number.isFinite(number) ? number : typed };
          return editor.check({ edits: [edit] });
        };
        const name = `${editor.file} ${set}`;
        return <TextField key={name} name={name} label={label} value={String(round(value))} numeric check={check} />;
      })}
    </div>
  );
}

export function CopyCounts({ editor, selected }: Props): VNode | null {
  const { entry } = copyOf(editor.scene, selected);
  const measures = (['repeat', 'ring'] as const).flatMap((kind): Measure[] =>
    entry[kind] ? [[CARD_TOOLS[`${kind}Count`], [kind, 'count'], entry[kind].count]] : [],
  );
  return measures.length > 0 ? <Fields editor={editor} selected={selected} measures={measures} /> : null;
}

/** Fields for everything that the handles can change, for users who would rather type. */
export function Numbers({ editor, selected }: Props): VNode {
  const { entry } = copyOf(editor.scene, selected);
  const set = [...pathOf(selected.address), 'part'];
  return (
    <details>
      <summary>{useStudio().say(CARD_TOOLS.exact)}</summary>
      <div class="stack">
        <Fields editor={editor} selected={selected} measures={measuresOf(entry)} />
        {'size' in entry && entry.shape === 'triangle' && (
          <Button
            label={CARD_TOOLS.byCorners}
            onClick={() => editor.save(rewriteEntries(editor.scene, [selected], () => withCorners(entry)))}
          />
        )}
        <TextField
          key={set.join()}
          name={`${editor.file} ${set}`}
          label={CARD_TOOLS.part}
          value={entry.part ?? ''}
          check={(typed) => editor.check({ edits: [{ set, value: typed || undefined }] })}
        />
      </div>
    </details>
  );
}
