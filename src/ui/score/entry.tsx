import type { ComponentChildren, VNode } from 'preact';
import type { Text } from '../../engine/language/language.ts';
import { Options } from '../options.tsx';
import { Button, Screen } from './components.tsx';
import { usePage } from './context.ts';
import { type Draft, switchedKind } from './state/draft.ts';
import type { Session } from './state/session.ts';
import { MENDING, TALLY } from './words.ts';

interface EntryProps {
  readonly draft: Draft;
  readonly title: Text;
  readonly beside?: ComponentChildren;
  /** Puts the round into the log. The button that does so is shown only if this is given. */
  readonly onDone?: (() => void) | false;
  /** One more button at the bottom. */
  readonly action?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The small heading above a draft's question, such as "Round 3". */
export function draftName({ at, inserts }: Draft, session: Session): Text {
  return inserts ? MENDING.inserted({ n: at }) : session.roundName(at);
}

/** A screen on which a round is entered. */
export function EntryScreen({ draft, onDone, action, ...screen }: EntryProps): VNode {
  const { session } = usePage();
  const done = draft.inserts ? MENDING.keepInserted : session.isCorrection(draft) ? TALLY.keep : TALLY.done;
  const actions = (
    <>
      {!session.needsStart && <Button words={TALLY.cancel} onTap={() => session.cancel(draft)} />}
      {onDone && <Button look="button main" words={done} onTap={onDone} />}
      {action}
    </>
  );
  return <Screen {...screen} over={draftName(draft, session)} actions={actions} />;
}

interface KindSwitchProps<Kind> {
  readonly draft: Draft;
  readonly kinds: readonly Kind[];
  readonly names: Readonly<Record<Kind & string, Text>>;
  blank(kind: Kind): Draft;
}

/** Lets the host change the kind of round. What was entered for one kind is restored on switching back to it. */
export function KindSwitch<Kind extends string>({ draft, kinds, names, blank }: KindSwitchProps<Kind>): VNode {
  const { say, session } = usePage();
  return (
    <Options
      legend={say(TALLY.howPlayed)}
      look="segments bare"
      options={kinds}
      chosen={draft.kind as Kind}
      content={(kind) => say(names[kind])}
      onChoose={(kind) => session.enter(switchedKind(draft, blank(kind)))}
    />
  );
}
