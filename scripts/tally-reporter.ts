import type { Reporter } from 'vitest/node';

/** Ends a run with "N passed, N failed". A file that fails to load, or a stray error, counts as a failure. */
export const tallyReporter: Reporter = {
  onTestRunEnd(modules, strayErrors) {
    let passed = 0;
    let failed = strayErrors.length;
    for (const module of modules) {
      passed += [...module.children.allTests('passed')].length;
      const failedTests = [...module.children.allTests('failed')].length;
      failed += Math.max(failedTests, module.ok() ? 0 : 1);
    }
    console.log(`${passed} passed, ${failed} failed`);
  },
};
