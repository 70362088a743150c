import { startVitest } from 'vitest/node';
import { ROOT } from '../root.js';

/** Runs a folder's `*.check.ts`: tests that need more time or more programs than `npm test` may ask for. */
export async function runChecks(folder) {
  const minutes = 60_000;
  const vitest = await startVitest('test', [], {
    root: ROOT,
    config: false,
    watch: false,
    include: [`${folder}/*.check.ts`],
    testNamePattern: process.argv[2],
    reporters: ['verbose'],
    testTimeout: 5 * minutes,
    hookTimeout: 15 * minutes,
    expect: { poll: { timeout: minutes / 2 } },
  });
  await vitest.close();
}
