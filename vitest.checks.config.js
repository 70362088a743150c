// The `*.check.ts` files are tests that need more time or more programs than `npm test` may ask for.
// Each npm script that runs some of them names its folder with `--dir`.
import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

export default defineConfig({
  test: {
    include: ['**/*.check.ts'],
    // Vitest ignores the arguments after `--`. A check reads them with `inject('args')`.
    provide: { args: process.argv.includes('--') ? process.argv.slice(process.argv.indexOf('--') + 1) : [] },
    fileParallelism: false,
    reporters: ['verbose'],
    testTimeout: 5 * MINUTE,
    hookTimeout: 15 * MINUTE,
    expect: { poll: { timeout: MINUTE / 2 } },
  },
});
