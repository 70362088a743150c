import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { launchOptions } from './scripts/chromium.js';
import { SITE_CONSTANTS } from './scripts/project.js';

const FOLDERS = '{src,www,test}';

export default defineConfig({
  test: {
    // A browser test keeps about one core busy, so two files at a time suit even a small machine.
    maxWorkers: 2,
    projects: [
      {
        define: { ...SITE_CONSTANTS },
        test: {
          name: 'unit',
          include: [`${FOLDERS}/**/*.test.ts`],
          exclude: ['**/*.browser.test.ts', 'test/browsers/**'],
          isolate: false,
          testTimeout: 60_000,
        },
      },
      {
        define: { ...SITE_CONSTANTS },
        test: {
          name: 'browser',
          include: [`${FOLDERS}/**/*.browser.test.ts`],
          tags: [{ name: 'quick', description: 'Runs in `npm test`. Other browser tests run in `npm run test:all`.' }],
          testTimeout: 120_000,
          hookTimeout: 120_000,
          // The files of one worker share their modules, and so one browser.
          isolate: false,
          expect: { poll: { timeout: 15_000 } },
        },
      },
      {
        plugins: [storybookTest({ configDir: '.storybook' })],
        test: {
          name: 'storybook',
          isolate: false,
          testTimeout: 120_000,
          // Stories run after any browser tests, one file at a time, so that a small machine is not swamped.
          sequence: { groupOrder: 1 },
          fileParallelism: false,
          browser: {
            enabled: true,
            headless: true,
            connectTimeout: 180_000,
            provider: playwright({ launchOptions: launchOptions(), contextOptions: { reducedMotion: 'reduce' } }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
    ],
    coverage: {
      include: ['src/engine/**/*.ts'],
      exclude: ['**/*.test.ts'],
      reporter: [['text', { skipFull: true }], 'text-summary'],
      thresholds: { 100: true },
    },
  },
});
