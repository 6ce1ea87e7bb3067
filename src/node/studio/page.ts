import { createRequire } from 'node:module';
import { filledStudio } from '../../engine/studio/html.ts';
import type { StudioData } from '../../engine/studio/page.ts';
import { assetPath } from '../package-path.ts';

/** `filledStudio`, with the compiled studio from the package. */
export function studioHtml(data: StudioData, title?: string): string {
  return filledStudio(createRequire(import.meta.url)(assetPath('dist', 'studio.cjs')), data, title);
}
