import { defineConfig } from 'vitest/config';
import { tallyReporter } from './scripts/tally-reporter.js';

/** These replace modules, so they cannot share imports with other files. */
const MOCKING = ['test/cli/serve.test.ts', 'test/practice/harness.test.ts'];

export default defineConfig({
  test: {
    globalSetup: 'test/support/scratch-space.ts',
    reporters: ['default', tallyReporter],
    maxWorkers: '100%',
    // These only catch hangs. Some tests start processes and migrate databases on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      // Importing Prisma and discord.js afresh would take longer than most files' tests.
      {
        extends: true,
        test: { name: 'shared', include: ['test/**/*.test.ts'], exclude: MOCKING, isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: MOCKING } },
    ],
  },
});
