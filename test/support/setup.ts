import '../../src/node/assets.ts';
import fc from 'fast-check';
import { afterAll } from 'vitest';
import { cleanUpAfterFile } from './after-file.ts';

fc.configureGlobal({ seed: Number(process.env.SEED ?? 20261225) });

afterAll(cleanUpAfterFile);
