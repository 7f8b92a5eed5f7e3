import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const mocking = ['test/new-game.test.ts'];

export default defineConfig({
  test: {
    setupFiles: ['test/support/setup.ts'],
    execArgv: ['--import', new URL('test/support/typescript-workers.js', import.meta.url).href],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Many tests wait for a timer or a program, so there are more workers than cores.
    maxWorkers: availableParallelism() + 2,
    experimental: { fsModuleCache: true },
    projects: [
      // Loading the bot takes longer than most files' tests, so a worker does it once.
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['test/**/*.test.ts'],
          exclude: mocking,
          isolate: false,
          globalSetup: 'test/support/bundle.ts',
        },
      },
      { extends: true, test: { name: 'mocking', include: mocking } },
    ],
  },
});
