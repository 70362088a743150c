// Makes a built site installable, and gives it the service worker that keeps it for offline use.
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { sep } from 'node:path';
import { bundle } from './bundle.js';

const WORKER_FILE = 'service-worker.js';

/** Bundles the worker, still without its list of files. */
export function bundleWorker() {
  return bundle({ entryPoints: ['www/offline/worker.ts'], outfile: WORKER_FILE, write: false });
}

/** Writes a page's revision at its end, where the worker looks for it. A page that is cut short then has none. */
function stamp(url, revision) {
  const html = readFileSync(`site/${url}`, 'utf8');
  const end = html.lastIndexOf('</body>');
  if (end < 0) throw new Error(`site/${url} has no </body>, so it cannot be stamped for offline use.`);
  writeFileSync(`site/${url}`, `${html.slice(0, end)}<data value="${revision}" hidden></data>${html.slice(end)}`);
}

function entryFor(url) {
  const hash = createHash('sha256')
    .update(readFileSync(`site/${url}`))
    .digest('base64');
  if (/\.(js|css)$/.test(url)) return { url, revision: hash.slice(0, 12), integrity: `sha256-${hash}` };
  // The first worker cached these files unchecked, under the start of their hash. Another part keeps those copies out of use.
  return { url, revision: hash.slice(12, 24) };
}

/** Adds the manifest, the icons and the worker to `site/`. Call it last, since the worker lists every other file. */
export function addOfflineFiles({ outputFiles: [worker] }) {
  for (const file of ['manifest.webmanifest', 'icon-192.png', 'icon-512.png']) {
    cpSync(`www/offline/${file}`, `site/${file}`);
  }
  const entries = readdirSync('site', { recursive: true })
    .map(file => file.replaceAll(sep, '/'))
    .filter(file => file !== WORKER_FILE && statSync(`site/${file}`).isFile())
    .sort()
    .map(entryFor);
  for (const { url, revision } of entries) if (url.endsWith('.html')) stamp(url, revision);
  writeFileSync(`site/${WORKER_FILE}`, `const SITE_FILES=${JSON.stringify(entries)};\n${worker.text}`);
}
