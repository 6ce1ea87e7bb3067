import type { VNode } from 'preact';
import { usePlay } from '../context.ts';
import { Dialog, GlyphButton } from '../controls.tsx';
import { PLAY } from '../words.ts';

/** Asks before a game is left. Staying comes first, so that a second tap or key does not leave. */
export function Leaving({ onClose }: { onClose(): void }): VNode {
  const { session } = usePlay();
  const leave = (): void => {
    onClose();
    session.close();
  };
  return (
    <Dialog title={PLAY.leaveAsk} onClose={onClose}>
      <div class="pills">
        <GlyphButton look="pill go" glyph="play" words={PLAY.stay} onTap={onClose} />
        <GlyphButton look="pill" glyph="home" words={PLAY.leave} onTap={leave} />
      </div>
    </Dialog>
  );
}
