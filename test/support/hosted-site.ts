// A copy of the site that a test can update or take down.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

/** Every file of the built site. */
export const FILES = readdirSync('site', { recursive: true, withFileTypes: true })
  .filter(entry => entry.isFile())
  .map(entry => `${entry.parentPath ?? entry.path}/${entry.name}`.replaceAll('\\', '/').slice('site/'.length));

/** The bytes of one of them. */
export const built = file => readFileSync(`site/${file}`);

const hashOf = bytes => createHash('sha256').update(bytes).digest('base64');

let folders = 0;

/** Hosts a copy of the site in a folder of its own, and gives the ways to change it. */
export function hostSite(server) {
  const folder = `/school-${++folders}/`;
  const put = (file, body) => server.put(folder + file, body);
  for (const file of FILES) put(file, built(file));
  return {
    address: file => server.origin + folder + file,
    put,
    remove: ({ except } = {}) => FILES.filter(file => file !== except).forEach(file => put(file, null)),
    /** Releases a change to one script, which sets `window.release`. */
    release(file, { upload = true } = {}) {
      const body = `${built(file)};window.release = 2;`;
      const [before, after] = [built(file), body].map(hashOf);
      if (upload) put(file, body);
      put(
        'service-worker.js',
        String(built('service-worker.js')).replace(before.slice(0, 12), after.slice(0, 12)).replace(before, after),
      );
    },
  };
}
