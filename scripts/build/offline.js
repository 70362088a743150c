// Makes a built site installable, and gives it the service worker that keeps it for offline use.
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { sep } from 'node:path';

const WORKER_FILE = 'service-worker.js';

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

/** Adds the manifest and the icons to `site/`, and the list of every file to its worker. Call it last. */
export function addOfflineFiles() {
  for (const file of ['manifest.webmanifest', 'icon-192.png', 'icon-512.png']) {
    cpSync(`www/offline/${file}`, `site/${file}`);
  }
  const entries = readdirSync('site', { recursive: true })
    .map(file => file.replaceAll(sep, '/'))
    .filter(file => file !== WORKER_FILE && statSync(`site/${file}`).isFile())
    .sort()
    .map(entryFor);
  for (const { url, revision } of entries) if (url.endsWith('.html')) stamp(url, revision);
  const worker = `site/${WORKER_FILE}`;
  writeFileSync(worker, `const SITE_FILES=${JSON.stringify(entries)};\n${readFileSync(worker, 'utf8')}`);
}
