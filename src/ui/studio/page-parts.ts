// What both of the studio's scripts read from its HTML.

import type { StudioData } from '../../engine/studio/page.ts';

export function textOf(id: string): string {
  return document.getElementById(id)?.textContent ?? '';
}

export function studioData(): StudioData {
  return JSON.parse(textOf('data'));
}

/** The event that tells the first paint's element that the whole studio takes its place. */
export const REPLACED = 'replaced';
