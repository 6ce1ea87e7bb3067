import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** A file that calls `vi.mock` needs modules of its own. */
const MOCKING = ['test/games/third/opposites.test.ts'];

const everyFile = {
  setupFiles: ['test/support/setup.ts'],
  // Only a guard against hangs: no test judges speed.
  testTimeout: 180_000,
  hookTimeout: 180_000,
};

export default defineConfig({
  test: {
    globalSetup: ['compile', 'scratch-root', 'chromium', 'qpdf'].map((name) => `test/support/${name}.ts`),
    // Vitest would leave a core idle, which on a small machine is half of them.
    maxWorkers: Math.min(8, availableParallelism()),
    projects: [
      {
        test: {
          ...everyFile,
          name: 'shared',
          include: ['test/**/*.test.ts'],
          exclude: MOCKING,
          // Loading the source and warming it up takes longer than many files' tests, so a worker does that only once.
          isolate: false,
          // Node loads src itself, through tsx. Under Vitest's loader, each use of an imported name calls a getter.
          execArgv: ['--import', 'tsx'],
          server: { deps: { external: [/^(?!.*\/test\/).*\/src\//] } },
        },
      },
      { test: { ...everyFile, name: 'isolated', include: MOCKING } },
    ],
  },
});
