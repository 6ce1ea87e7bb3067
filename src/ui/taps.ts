// A double tap acts once, on every page and every control. A control that is there to be tapped many times over, such
// as a counter's or Undo, has the class `repeats`. Players' pads, on which a second touch does no harm and none may be
// lost, have the class `unguarded`.

/** A second tap on the same spot is ignored for this long, whichever control is there by then. */
const DOUBLE_TAP_MS = 500;
/** On a control that repeats, only a finger that bounces is ignored. */
const BOUNCE_MS = 160;
/** How far apart two taps may be and still be on the same spot. */
const SPOT_PX = { finger: 32, mouse: 10 };

/** The controls that act on one tap. */
const BUTTONS = 'button, a[href], summary, [role=button], [type=checkbox], [type=radio]';
/** A double click in one of these selects a word, so only a tap that follows one on a button is ignored. */
const FIELDS = 'input, textarea, select';

export interface Tap {
  readonly time: number;
  readonly x: number;
  readonly y: number;
  readonly repeats?: boolean;
  readonly byMouse?: boolean;
}

function isSecondTap(tap: Tap, first: Tap): boolean {
  const isSameSpot = Math.hypot(tap.x - first.x, tap.y - first.y) <= SPOT_PX[tap.byMouse ? 'mouse' : 'finger'];
  const wait = tap.time - first.time;
  return isSameSpot && (tap.repeats && first.repeats ? !tap.byMouse && wait < BOUNCE_MS : wait < DOUBLE_TAP_MS);
}

/** The taps that counted lately. There may be several, since players round a tablet all touch at once. */
export class RecentTaps {
  private taps: readonly Tap[] = [];

  isRepeatedBy(tap: Tap): boolean {
    return this.taps.some((first) => isSecondTap(tap, first));
  }

  add(tap: Tap): void {
    this.taps = [...this.taps.filter(({ time }) => tap.time - time < DOUBLE_TAP_MS), tap];
  }
}

/**
 * Stops the second tap of a double tap before any control sees it, whether the control acts on `click` or on
 * `pointerdown`. A first tap is never delayed, and taps on different spots all count.
 */
export function ignoreDoubleTaps(): void {
  const [presses, clicks] = [new RecentTaps(), new RecentTaps()];
  let byMouse = false;

  function judge(event: MouseEvent, recent: RecentTaps): void {
    const control = (event.target as Element).closest(`${BUTTONS}, ${FIELDS}`);
    if (!control || control.closest('.unguarded')) return;
    const repeats = control.classList.contains('repeats');
    const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY, repeats, byMouse };
    if (recent.isRepeatedBy(tap)) stop(event);
    else if (event.type !== 'mousedown' && control.matches(BUTTONS)) recent.add(tap);
  }

  function onPointerDown(event: PointerEvent): void {
    byMouse = event.pointerType === 'mouse';
    judge(event, presses);
  }

  /** A click from the keyboard or from a script has a `detail` of 0, and always counts. */
  function onMouseEvent(event: MouseEvent): void {
    if (event.detail > 0) judge(event, clicks);
  }

  /** Enter that is held down would press a button again and again. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter' && (event.target as Element).matches('button:not(.repeats)')) stop(event);
  }

  addEventListener('pointerdown', onPointerDown, true);
  // `mousedown` is what focuses a text field and brings up a phone's keyboard.
  addEventListener('mousedown', onMouseEvent, true);
  addEventListener('click', onMouseEvent, true);
  addEventListener('keydown', onKeyDown, true);
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
