// What the play page asks of the device: its keys, its screen and its clock.

import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

/** A phone's screen is less than this many pixels across. */
const PHONE_PX = 520;

export function isPhone(): boolean {
  return Math.min(innerWidth, innerHeight) < PHONE_PX;
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function canFillScreen(): boolean {
  return document.fullscreenEnabled;
}

export function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

/** Keeps the screen awake while `wanted`, if the browser allows it. The browser lets go whenever the page is hidden. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    };
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}

const PRESSING_KEYS = ['Enter', 'NumpadEnter', 'Space'];

/**
 * Runs an action when its key goes down. Keys are named by their place on the keyboard, as in `KeyboardEvent.code`. A
 * key that is held acts once, none acts under a dialog, and Enter and Space are left to a button that has the focus.
 */
export function useKeys(actions: Readonly<Record<string, (event: KeyboardEvent) => void>>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const action = latest.current[event.code];
      const pressesButton = PRESSING_KEYS.includes(event.code) && event.target instanceof HTMLButtonElement;
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (!action || pressesButton || isShortcut || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      if (!event.repeat) action(event);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}

/** The same action for each of several keys. */
export function keysFor(codes: readonly string[], action: () => void): Record<string, () => void> {
  return Object.fromEntries(codes.map((code) => [code, action]));
}

/** The keys that go on to the next step. A presenter's clicker sends Page Down. */
export const NEXT_KEYS = [...PRESSING_KEYS, 'PageDown'];

/** A time in ms that runs from `start` up to `until`, and redraws its component on each frame. It can also be set. */
export function useClock(start: number, until: number): [time: number, set: (time: number) => void] {
  const [time, setTime] = useState(start);
  const isRunning = time < until;
  useLayoutEffect(() => {
    if (!isRunning) return;
    let last: number | undefined;
    const tick = (now: number): void => {
      const passed = now - (last ?? now);
      last = now;
      setTime((before) => before + passed);
      frame = requestAnimationFrame(tick);
    };
    let frame = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(frame);
  }, [isRunning]);
  return [Math.min(time, until), setTime];
}
