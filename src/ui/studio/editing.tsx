// What the games' editors share.

import type { ComponentType, VNode } from 'preact';
import { type Inputs, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Problem } from '../../engine/core/problem.ts';
import type { Text } from '../../engine/language/language.ts';
import { svgAddress } from '../../engine/preview/gallery.ts';
import type { Frame } from '../../engine/scene/frame.ts';
import { useDeck, useStudio } from './contract.ts';
import { IconButton } from './controls.tsx';
import { asSentence } from './faults.ts';
import { EDITING } from './words.ts';

/** A drawing that follows an edit at once. It is drawn again when one of its `inputs` changes. */
export function Art({ alt = '', draw, inputs }: { alt?: string; draw(): Frame; inputs: Inputs }): VNode {
  const { svg, width, height } = useMemo(() => {
    const frame = draw();
    return { ...frame, svg: svgAddress(frame) };
  }, inputs);
  return <img class="art" src={svg} alt={alt} style={{ aspectRatio: `${width} / ${height}` }} draggable={false} />;
}

/** An editor's heading, with the button that goes back to the gallery. */
export function EditorTitle({ title }: { title: Text }): VNode {
  const { open } = useDeck();
  return (
    <div class="editor-title">
      <IconButton label={EDITING.back} icon="previous" look="outlined" onClick={() => open()} />
      <h1>{useStudio().say(title)}</h1>
    </div>
  );
}

/** Shown in place of an editor whose card cannot be read. If `problems` is empty, it says that the card is gone. */
export function Unopened({ problems }: { problems: readonly Problem[] }): VNode {
  const { say } = useStudio();
  return (
    <div class="stack unopened">
      <EditorTitle title={problems.length > 0 ? EDITING.unreadable : EDITING.gone} />
      {problems.slice(0, 5).map((problem, index) => (
        <p key={index} class="notice error">
          {say(asSentence(problem))}
          {problem.file && <small>{say(EDITING.place({ file: problem.file, line: problem.line ?? 1 }))}</small>}
        </p>
      ))}
      {problems.length > 0 && <p>{say(EDITING.mendByHand)}</p>}
    </div>
  );
}

/** A screen whose code runs only when it is first shown. */
export function lazily<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return (props) => {
    const [Screen, setScreen] = useState<ComponentType<Props>>();
    useLayoutEffect(() => void load().then((loaded) => setScreen(() => loaded)), []);
    return Screen ? <Screen {...props} /> : null;
  };
}
