import { defineConfig } from 'vitest/config';

const FOLDERS = '{src,www,test}';

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: [`${FOLDERS}/**/*.test.ts`],
          exclude: ['**/*.browser.test.ts', 'test/browsers/**'],
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'browser',
          include: [`${FOLDERS}/**/*.browser.test.ts`],
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 15_000 } },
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
