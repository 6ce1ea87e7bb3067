import type { VNode } from 'preact';
import { KindSwitch } from '../../../../ui/score/entry.tsx';
import { blankDraft } from '../../../../ui/score/state/draft.ts';
import { ROUND_KINDS, type ShapesDraft } from './drafts.ts';
import type { ShapesEntry } from './game.ts';
import { ENTRY_NAMES } from './words.ts';

/** Switches between entering every choice and entering just who won. The chosen picture is kept. */
export function Kinds({ log, draft }: Pick<ShapesEntry, 'log' | 'draft'>): VNode {
  const blank = (kind: string): ShapesDraft => ({ ...blankDraft(log, draft.at, kind), card: draft.card });
  return <KindSwitch draft={draft} kinds={ROUND_KINDS} names={ENTRY_NAMES} blank={blank} />;
}
