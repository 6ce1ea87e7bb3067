// Every page ends in a notice that the browser is too old, and its script hides that. So the notice is also seen in a
// browser that cannot read the script. Each test here is for what the page's oldest browsers were the first to have.

import { unlessThrown } from '../engine/core/problem.ts';

/** Chrome 110, Safari 16 and Firefox 115. */
export function canRunDeckPage(): boolean {
  return 'toSpliced' in Array.prototype;
}

/** Lookbehind in patterns came with Safari 16.4, and `:has` with Firefox 121. */
export function canRunStudio(): boolean {
  // biome-ignore lint/complexity/useRegexLiterals: an older browser could not read a script that has this literal.
  const lookbehind = unlessThrown(() => new RegExp('(?<=a)'));
  return canRunDeckPage() && lookbehind !== undefined && CSS.supports('selector(:has(a))');
}

export function hideTooOldNotice(): void {
  document.documentElement.classList.add('new-enough');
}
