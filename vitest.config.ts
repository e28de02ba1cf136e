import { defineConfig } from 'vitest/config';
import { tallyReporter } from './scripts/tally-reporter.js';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/scratch-space.ts',
    reporters: ['default', tallyReporter],
    // These only catch hangs. Some tests start processes and migrate databases on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
