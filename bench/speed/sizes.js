import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../../scripts/root.js';

const FOLDERS = ['dist/lazy', 'dist/lazy/locales', 'dist', 'dist/locales', 'site'];

/** The size in bytes, at gzip level 9, of each built script and page. */
export function measureSizes() {
  const files = FOLDERS.flatMap(folder =>
    readdirSync(join(ROOT, folder)).flatMap(name => (/\.(js|html)$/.test(name) ? `${folder}/${name}` : [])),
  );
  return Object.fromEntries(files.map(file => [file, gzipSync(readFileSync(join(ROOT, file)), { level: 9 }).length]));
}
