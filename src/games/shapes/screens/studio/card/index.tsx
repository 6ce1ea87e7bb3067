import type { VNode } from 'preact';
import { useEffect, useId, useMemo, useRef, useState } from 'preact/hooks';
import { collectingProblems, type Problem } from '../../../../../engine/core/problem.ts';
import { extensionOf, type SourceFile, stemOf } from '../../../../../engine/deck/source.ts';
import { type CardRef, type Editor, useDeck, useStudio } from '../../../../../ui/studio/contract.ts';
import { EditorTitle, Unopened } from '../../../../../ui/studio/editing.tsx';
import type { CardFile } from '../../../deck/readers/yaml/card-schema.ts';
import { findCategory, type ShapesSettings } from '../../../deck/settings.ts';
import { openCard } from '../../../edit/editor/card.ts';
import { type Coaching, coachingOf } from '../../../edit/editor/coach.ts';
import type { Scene } from '../../../edit/editor/scene.ts';
import { COACH } from '../../../edit/editor/words.ts';
import { AboutFields } from './about.tsx';
import { Coach } from './coach.tsx';
import { Counts } from './counts.tsx';
import { useCardEditor, useSteadySettings } from './editor.ts';
import { ConvertibleCard } from './foreign.tsx';
import { useKeys } from './keys.ts';
import { ShapeList } from './list.tsx';
import { selectionName } from './naming.ts';
import { SimpleModeButton } from './simple/index.tsx';
import { Stage } from './stage.tsx';
import { Tools } from './tools.tsx';
import { CARD_KEYS } from './words.ts';

export const cardEditor: Editor = { id: 'card', takes: ({ file }) => file !== undefined, Screen: CardScreen };

function CardScreen({ card: asked }: { card?: CardRef }): VNode {
  const { source } = useDeck().deck;
  const settings = useSteadySettings();
  // When a conversion is undone, the card is in its table or drawing again.
  const original = useRef<CardRef | undefined>(undefined);
  const card = asked?.file && source.has(asked.file) ? asked : original.current;
  if (!card?.file || !source.has(card.file)) return <Unopened problems={[]} />;
  if (/^(ya?ml|json)$/.test(extensionOf(card.file)))
    return <EditableCard key={card.file} name={card.file} settings={settings} />;
  original.current = card;
  return <ConvertibleCard key={card.file} card={card} file={card.file} settings={settings} />;
}

function EditableCard({ name, settings }: { name: string; settings: ShapesSettings }): VNode {
  const { source } = useDeck().deck;
  const file = source.read(name);
  // Returning the same element avoids a second render when the page reports that the change is saved.
  return useMemo(() => {
    const problems: Problem[] = [];
    const card = collectingProblems(problems, () => openCard(file, settings.names));
    return card ? <Workspace file={file} card={card} settings={settings} /> : <Unopened problems={problems} />;
  }, [file.bytes.buffer, file.bytes.byteOffset, settings]);
}

function Workspace({ file, card, settings }: { file: SourceFile; card: CardFile; settings: ShapesSettings }): VNode {
  const { say } = useStudio();
  const editor = useCardEditor(file, card, settings);

  const [highlighted, highlight] = useState<readonly number[]>();
  const [trial, setTrial] = useState<Scene>();
  const scene = trial ?? editor.scene;
  const ofPicture = useMemo(() => coachingOf(scene, editor.names), [scene, editor.names]);
  const lacksCategory = ofPicture.playable && !findCategory(settings, card.category);
  const coaching: Coaching = lacksCategory ? { playable: false, ...COACH.noCategory() } : ofPicture;
  const keysId = useId();
  const name = card.name ?? stemOf(file.name);
  const { title, ...keyTexts } = CARD_KEYS;
  const screen = useRef<HTMLDivElement>(null);
  useKeys(editor);
  // On a phone, the page's header would push the coach out of sight.
  useEffect(() => {
    if (!matchMedia('(min-width: 44rem) and (min-height: 32rem)').matches) screen.current?.scrollIntoView();
  }, []);
  return (
    <div ref={screen} class="card-screen">
      <EditorTitle title={name} />
      <Stage editor={editor} coaching={coaching} highlighted={highlighted} keysId={keysId} onTrial={setTrial} />
      <Tools editor={editor} />
      <div class="card-side">
        <Coach editor={editor} coaching={coaching} />
        <Counts
          name={name}
          artist={card.artist}
          category={card.category}
          picture={scene.picture}
          settings={settings}
          highlight={highlight}
        />
        <div class="panel">
          <AboutFields editor={editor} />
        </div>
        <ShapeList editor={editor} highlight={highlight} />
        <details class="card-keys panel">
          <summary>{say(title)}</summary>
          <ul id={keysId}>
            {Object.entries(keyTexts).map(([key, words]) => (
              <li key={key}>{say(words)}</li>
            ))}
          </ul>
        </details>
        <SimpleModeButton />
      </div>
      <p class="unseen" role="status">
        {say(selectionName(editor, true))}
      </p>
    </div>
  );
}
