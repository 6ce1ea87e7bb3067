import { readFileSync } from 'node:fs';
import { assetPath } from '../../src/node/package-path.ts';

/** The script in docs/library.md, and what its comments say that it prints. */
export const EXAMPLE = /```js\n(.*?)```/s.exec(readFileSync(assetPath('docs/library.md'), 'utf8'))[1];
export const EXAMPLE_OUTPUT = [...EXAMPLE.matchAll(/; \/\/ (.*\n)/g)].map(([, line]) => line).join('');
