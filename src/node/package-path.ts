import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const root = dirname(createRequire(import.meta.url).resolve('shapedeck/package.json'));

/** The path of a file that ships in the package, whether this code runs from source or bundled. */
export function assetPath(...parts: readonly string[]): string {
  return join(root, ...parts);
}
