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

const HTML = { 'content-type': 'text/html' };

let folders = 0;

/** Hosts a copy of the site in a folder of its own, and gives the ways to change it. */
export function hostSite(server) {
  const folder = `/school-${++folders}/`;
  const put = (file, body) => server.put(folder + file, body);
  const upload = () => FILES.forEach(file => put(file, built(file)));
  upload();
  return {
    address: file => server.origin + folder + file,
    put,
    upload,
    /** Sends a page in place of a file, once. Gives a test of whether it has been sent. */
    sendOnce: (file, page) => server.putOnce(folder + file, page, HTML),
    /** Takes the site away, and answers every path with one page. */
    replaceWith: (page, { status, headers } = {}) =>
      server.putEverywhere(folder, { body: page, status, headers: { ...HTML, ...headers } }),
    remove: ({ except } = {}) => FILES.filter(file => file !== except).forEach(file => put(file, null)),
    /** Releases a change to one page, which sets `window.release`. Gives the page of the release before. */
    releasePage(file) {
      const old = String(built(file));
      const [, revision] = /<data value="(.+?)"/.exec(old);
      put(file, old.replace(revision, 'next-release').replace('<head>', '<head><script>window.release = 2</script>'));
      put('service-worker.js', String(built('service-worker.js')).replace(revision, 'next-release'));
      return old;
    },
    /** Releases a change to one script, which sets `window.release`. */
    release(file, { upload: isUploaded = true } = {}) {
      const body = `${built(file)};window.release = 2;`;
      const [before, after] = [built(file), body].map(hashOf);
      if (isUploaded) put(file, body);
      put(
        'service-worker.js',
        String(built('service-worker.js')).replace(before.slice(0, 12), after.slice(0, 12)).replace(before, after),
      );
    },
  };
}
