import { useWindowEvent } from '../../../../../ui/studio/hooks.ts';

/** For this long after a pen was last near the screen, a touch is taken for the hand that holds it. */
const PEN_MS = 5000;

let lastPen = -Infinity;

/** A screen calls this once, so that `isPalm` knows of the pen. */
export function useWatchForPen(): void {
  const notice = ({ pointerType, timeStamp }: PointerEvent): void => {
    if (pointerType === 'pen') lastPen = timeStamp;
  };
  useWindowEvent('pointerdown', notice);
  useWindowEvent('pointermove', notice);
  useWindowEvent('pointerup', notice);
}

/** Whether a touch is likely to come from a hand that rests on the screen while a pen draws. */
export function isPalm({ pointerType, timeStamp }: PointerEvent): boolean {
  return pointerType === 'touch' && timeStamp - lastPen < PEN_MS;
}
