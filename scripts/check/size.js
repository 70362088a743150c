// Fails when a built script is larger than its limit, or has none. Raise a limit only with a reason in the commit.
import { readFileSync } from 'node:fs';
import { measureSizes } from './measure-sizes.js';

const limits = JSON.parse(readFileSync(new URL('size-limits.json', import.meta.url), 'utf8'));

for (const [name, bytes] of Object.entries(await measureSizes())) {
  const limit = limits[name.replace(/(locales|texts)\/.+\.js$/, '$1/*.js')];
  if (limit === undefined) {
    console.log(`NEW  ${name}: ${bytes} bytes gzipped. Give it a limit in size-limits.json.`);
    process.exitCode = 1;
    continue;
  }
  const fits = bytes <= limit;
  console.log(`${fits ? 'ok  ' : 'OVER'} ${name}: ${bytes} of ${limit} bytes gzipped`);
  if (!fits) process.exitCode = 1;
}
