import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/compile.ts', 'test/support/chromium.ts', 'test/support/qpdf.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Vitest would leave a core idle, which on a small machine is half of them.
    maxWorkers: Math.min(8, availableParallelism()),
    // Only a guard against hangs: no test judges speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
