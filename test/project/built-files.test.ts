import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const WORKBOX = ['core', 'precaching', 'routing', 'strategies'].map(name => `workbox-${name}`);
const FORMATJS = ['fast-memoize', 'icu-messageformat-parser', 'icu-skeleton-parser'].map(name => `@formatjs/${name}`);
const TRANSLATING = ['@lit/localize', 'lit', 'intl-messageformat', ...FORMATJS];

test.each([
  ['dist', ['math-game-elements', '@stencil/core', 'uqr']],
  [
    'site',
    [
      'math-game-elements',
      '@stencil/core',
      'fflate',
      'idb',
      'lit-html',
      'papaparse',
      'uqr',
      ...WORKBOX,
      ...TRANSLATING,
    ],
  ],
])('%s has the licence of each package that it bundles', (folder, packages) => {
  const notices = readFileSync(`${folder}/LICENSES.txt`, 'utf8').split(/^=+\n\n/m);
  expect(notices.map(notice => notice.split('\n')[0])).toEqual(packages.sort());
  for (const notice of notices) expect(notice).toMatch(/Copyright[^]+AS\s+IS/i);
});
