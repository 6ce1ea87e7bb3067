/** Nobody sees a new screen and aims at it in less than this. */
const AIM_MS = 160;
/** A finger that bounces, or taps twice from habit, comes down again within this time and distance. */
const BOUNCE_MS = 250;
const BOUNCE_PX = 32;

export interface Tap {
  readonly time: number;
  readonly x: number;
  readonly y: number;
  /** Whether it is on a button that is there to be tapped many times over, such as a counter's. */
  readonly repeats?: boolean;
  readonly byMouse?: boolean;
}

/** Whether a tap came so soon after `last` that it must have been meant for the previous screen. */
export function isRepeatedTap(tap: Tap, last: Tap | undefined): boolean {
  if (!last) return false;
  const wait = tap.time - last.time;
  // A second finger may touch anywhere by accident, but a mouse that has moved was moved on purpose.
  if (Math.hypot(tap.x - last.x, tap.y - last.y) > BOUNCE_PX) return !tap.byMouse && wait < AIM_MS;
  return wait < (tap.repeats && last.repeats ? AIM_MS : BOUNCE_MS);
}

/** Stops every accidental tap before any control sees it. A first tap is never delayed. */
export function ignoreAccidentalTaps(): void {
  let last: Tap | undefined;
  let byMouse = false;
  const judge = (event: MouseEvent): void => {
    const control = (event.target as Element).closest('button, input');
    // A click from the keyboard or from a script has a `detail` of 0, and is always let through.
    if (!control || event.detail === 0) return;
    const repeats = control.classList.contains('repeats');
    const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY, repeats, byMouse };
    if (isRepeatedTap(tap, last)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'click') last = tap;
  };
  addEventListener(
    'pointerdown',
    ({ pointerType }) => {
      byMouse = pointerType === 'mouse';
    },
    true,
  );
  // `mousedown` is checked too, because it is what focuses a text field and brings up a phone's keyboard.
  addEventListener('mousedown', judge, true);
  addEventListener('click', judge, true);
}
