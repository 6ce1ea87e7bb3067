import type { VNode } from 'preact';
import { range } from '../../../engine/core/list.ts';
import type { Text } from '../../../engine/language/language.ts';
import { TALLY } from '../../score/words.ts';
import { Dialog, GlyphButton } from '../controls.tsx';
import { Mascot } from '../mascots.tsx';

interface HowManyProps {
  readonly title: Text;
  readonly counts: readonly number[];
  onChoose(count: number): void;
  onClose(): void;
}

/** Asks for a number of players or teams, and shows each number as that many mascots. */
export function HowMany({ title, counts, onChoose, onClose }: HowManyProps): VNode {
  const choose = (count: number): void => {
    onClose();
    onChoose(count);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="how-many">
        {counts.map((count) => (
          <button key={count} type="button" class="pill" onClick={() => choose(count)}>
            <b>{count}</b>
            {range(count).map((seat) => (
              <Mascot key={seat} seat={seat} />
            ))}
          </button>
        ))}
      </div>
      <GlyphButton look="pill" glyph="back" words={TALLY.cancel} onTap={onClose} />
    </Dialog>
  );
}
