import type { VNode } from 'preact';
import { useNewerVersion } from '../../deck-page.ts';
import { SAVING } from '../../score/words.ts';
import { usePlay } from '../context.ts';
import { GlyphButton } from '../controls.tsx';

/** Offers a site's newer version, but never during a game. */
export function Update(): VNode | null {
  const { say, session } = usePlay();
  const [isThere] = useNewerVersion();
  if (!isThere || session.sitting) return null;
  return (
    <aside class="update notice">
      <p role="status">{say(SAVING.updated)}</p>
      <GlyphButton look="pill" glyph="again" words={SAVING.reload} onTap={() => location.reload()} />
    </aside>
  );
}
