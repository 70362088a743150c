import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('the libraries that load late have their licences beside them', () => {
  const notices = readFileSync('site/libraries/LICENSES.txt', 'utf8').split(/^=+\n\n/m);
  expect(notices.map(notice => notice.split('\n')[0]).sort()).toEqual([
    '@e965/xlsx',
    '@formatjs/fast-memoize',
    '@formatjs/icu-messageformat-parser',
    '@formatjs/icu-skeleton-parser',
    '@lit/localize',
    'fflate',
    'iconv-tiny',
    'intl-messageformat',
    'jschardet',
    'postal-mime',
    'saxen',
  ]);
  for (const notice of notices) expect(notice).toMatch(/AS\sIS/i);
});
