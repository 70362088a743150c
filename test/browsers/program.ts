import { onPath } from '../../scripts/chromium.js';

/** The first of the named programs on PATH. Throws when there is none, and says which Debian packages bring it. */
export function program(packages, ...names) {
  const found = onPath(...names);
  if (!found) throw new Error(`${names[0]} is not on PATH. On Debian: apt-get install ${packages}`);
  return found;
}
