import type { ComponentChildren, VNode } from 'preact';
import { range } from '../../../engine/core/list.ts';
import { seeded } from '../../../engine/core/random.ts';
import type { Text } from '../../../engine/language/language.ts';
import { usePlay } from '../context.ts';
import { GlyphButton, useFocus } from '../controls.tsx';
import { Glyph } from '../glyph.tsx';
import { Mascot, mascotName } from '../mascots.tsx';
import { useSpeech, useTune } from '../sound.ts';
import { PLAY } from '../words.ts';

const CONFETTI = 36;

function Confetti(): VNode {
  const random = seeded(CONFETTI);
  return (
    <div class="confetti" aria-hidden="true">
      {range(CONFETTI).map((index) => (
        <i key={index} style={{ '--x': random(), '--wait': random(), '--spin': random() - 0.5 }} />
      ))}
    </div>
  );
}

interface EndProps {
  readonly title: Text;
  readonly detail?: Text;
  /** The buttons that stand before the one that leads to the menu. */
  readonly actions: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** The cheerful end of a game. */
export function End({ title, detail, actions, children }: EndProps): VNode {
  const { say, leave } = usePlay();
  const heading = useFocus<HTMLHeadingElement>();
  useTune('end');
  useSpeech(title);
  return (
    <main class="end">
      <Confetti />
      <div>
        <h1 ref={heading} tabIndex={-1}>
          {say(title)}
        </h1>
        {detail && <p class="detail">{say(detail)}</p>}
      </div>
      {children}
      <div class="pills">
        {actions}
        <GlyphButton look="pill" glyph="home" words={PLAY.menu} onTap={leave} />
      </div>
    </main>
  );
}

export function PlayAgainButton(): VNode {
  const { session } = usePlay();
  return <GlyphButton look="pill go" glyph="again" words={PLAY.again} onTap={() => session.playAgain()} />;
}

/** Each mascot stands on a column as high as its points, and the winners wear crowns. */
export function Podium({ points, winners }: { points: readonly number[]; winners: readonly number[] }): VNode {
  const { say } = usePlay();
  const most = Math.max(1, ...points);
  return (
    <ul class="podium">
      {points.map((own, seat) => (
        <li key={seat} data-seat={seat} class={winners.includes(seat) ? 'winner' : undefined}>
          {winners.includes(seat) && <Glyph name="crown" />}
          <Mascot seat={seat} />
          <p style={{ '--share': own / most }}>
            <b>{own}</b> <span>{say(mascotName(seat))}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}
