// Pictures that say without words what to do.

import type { VNode } from 'preact';
import { range } from '../../../../engine/core/list.ts';
import { Device, Emblem } from '../../../../ui/play/emblems.tsx';
import { Mascot } from '../../../../ui/play/mascots.tsx';
import type { Family } from '../../rules/cards.ts';
import { Smiley } from './faces.tsx';

const WHEEL: readonly Family[] = ['joy', 'surprise', 'anger'];
const QUESTION_MARK = 'M-15-14C-15-34 16-34 16-14C16-3 0-3 0 10M0 27v.1';

/** A smiley for the screen of a device in an emblem. */
export function OnScreen(): VNode {
  return (
    <g transform="scale(.19)">
      <Smiley family="joy" />
    </g>
  );
}

export function QuestionSign(): VNode {
  return (
    <svg class="art" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle class="plum" r="47" />
      <path class="chalk" d={QUESTION_MARK} />
    </svg>
  );
}

/** A face with a finger on its lips. */
export function SecretSign(): VNode {
  return (
    <svg class="art" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle class="inked" r="45" fill="#ffde7e" />
      <path class="inked" d="M-27-10Q-18-2-9-10M9-10Q18-2 27-10M-15 20H15" fill="none" />
      <path class="inked" d="M-6 31V9a6 6 0 0 1 12 0V28H14Q21 29 20 38T9 48H0Q-13 46-6 31Z" fill="#fff" />
    </svg>
  );
}

/** The theatre's two masks. They are 100 across, and centred on 0,0. */
function Masks(): VNode {
  const mask = 'M-26-28Q0-18 26-28V2C26 22 10 32 0 32S-26 22-26 2Z';
  return (
    <g class="inked">
      <g transform="translate(19 12) rotate(14)">
        <path d={mask} fill="#9fbfe8" />
        <path d="M-15-6Q-10-2-5-8M15-6Q10-2 5-8M-10 18Q0 6 10 18" fill="none" />
      </g>
      <g transform="translate(-18 -12) rotate(-14)">
        <path d={mask} fill="#ffde7e" />
        <path d="M-16-5Q-11-12-6-5M16-5Q11-12 6-5M-12 9Q0 24 12 9" fill="none" />
      </g>
    </g>
  );
}

export function ActingSign(): VNode {
  return (
    <svg class="art" viewBox="-50 -50 100 100" aria-hidden="true">
      <Masks />
    </svg>
  );
}

export function ActEmblem(): VNode {
  return (
    <Emblem>
      <Mascot seat={0} place={[30, 68, 58]} />
      <g transform="translate(72 30) scale(.6)">
        <Masks />
      </g>
      <Mascot seat={2} place={[120, 46, 38]} />
      <Mascot seat={1} place={[104, 79, 42]} />
    </Emblem>
  );
}

/** The player whose turn it is, with the phone. After the first round, the player before hands it over. */
export function PassingOn({ to }: { to: number }): VNode {
  return (
    <svg class="passing-on" viewBox="0 0 100 170" aria-hidden="true">
      {to > 0 && (
        <>
          <Mascot seat={to - 1} place={[30, 26, 50]} />
          <path class="arrow" d="M22 60Q16 78 24 92M13 87L24 93L27 81" />
        </>
      )}
      <Mascot seat={to} place={[50, 132, 74]} />
      <g class={to > 0 ? 'handed' : undefined}>
        <Device x={70} y={66} width={30} height={50}>
          <path class="chalk plum-line" d={QUESTION_MARK} transform="scale(.36)" />
        </Device>
      </g>
    </svg>
  );
}

/** The back of a card, with the printed one's wheel of faces. */
export function CardBack(): VNode {
  return (
    <div class="playing-card">
      <svg class="card-back" viewBox="-28 -43.5 56 87" aria-hidden="true">
        <circle r="22" />
        {range(6).map((index) => (
          <g key={index} transform={`rotate(${index * 60}) translate(0 -14) scale(.125)`}>
            <Smiley family={WHEEL[index % WHEEL.length] as Family} />
          </g>
        ))}
        <path class="chalk plum-line" d={QUESTION_MARK} transform="scale(.17)" />
      </svg>
    </div>
  );
}
