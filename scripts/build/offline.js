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

function entryFor(url) {
  const hash = createHash('sha256')
    .update(readFileSync(`site/${url}`))
    .digest('base64');
  // The check keeps out a half-uploaded release, or a sign-in page. Some hosts add to each page, and to nothing else.
  return { url, revision: hash.slice(0, 12), ...(/\.(js|css)$/.test(url) && { integrity: `sha256-${hash}` }) };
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
    .map(entryFor)
    // Files are fetched in order, so nothing unchecked is kept until all the checks have passed.
    .sort((a, b) => !a.integrity - !b.integrity);
  writeFileSync(`site/${WORKER_FILE}`, `const SITE_FILES=${JSON.stringify(entries)};\n${worker.text}`);
}
