import { useLayoutEffect, useState } from 'preact/hooks';
import { useStudio } from './contract.ts';

/** Gives a function that draws the component again, for state that is kept outside it. */
export function useRedraw(): () => void {
  const [, setCount] = useState(0);
  return () => setCount((count) => count + 1);
}

/**
 * Delays changes from other tabs and programs while an edit is under way, such as a drag or a half-typed field. If the
 * edit changes the same file as they did, the user is asked which version to keep.
 */
export function useDeferOutsideChanges(isUnderWay: boolean): void {
  const { deferOutsideChanges } = useStudio();
  useLayoutEffect(() => (isUnderWay ? deferOutsideChanges() : undefined), [isUnderWay]);
}

export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  handle: (event: WindowEventMap[Type]) => unknown,
): void {
  useLayoutEffect(() => {
    addEventListener(type, handle);
    return () => removeEventListener(type, handle);
  });
}

/**
 * Calls `dropped` with the files that are dropped anywhere on the page. Returns whether files are being dragged over
 * it.
 */
export function useDroppedFiles(dropped: (files: File[]) => void): boolean {
  const [over, setOver] = useState(false);
  useWindowEvent('dragover', ({ dataTransfer }) => setOver(dataTransfer?.types.includes('Files') ?? false));
  useWindowEvent('dragleave', ({ relatedTarget }) => relatedTarget || setOver(false));
  useWindowEvent('drop', ({ dataTransfer }) => {
    setOver(false);
    if (dataTransfer?.files.length) dropped([...dataTransfer.files]);
  });
  return over;
}
