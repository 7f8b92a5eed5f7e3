import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { againstBuild } from './test/support/against-build.ts';

const mocking = ['test/new-game.test.ts'];

export default defineConfig({
  test: {
    setupFiles: ['test/support/setup.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Many tests wait for a timer or a program, so there are more workers than cores.
    maxWorkers: availableParallelism() + 2,
    experimental: { fsModuleCache: true },
    projects: [
      // Loading the bot takes longer than most files' tests, so a worker does it once.
      {
        extends: true,
        plugins: [againstBuild],
        test: {
          name: 'shared',
          include: ['test/**/*.test.ts'],
          exclude: mocking,
          isolate: false,
          globalSetup: 'test/support/build.ts',
        },
      },
      { extends: true, test: { name: 'mocking', include: mocking } },
    ],
  },
});
