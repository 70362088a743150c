// Serves `site/` on loopback, on PORT or the next free port from 3333.
import { preview } from 'vite';
import { ROOT } from './root.js';

const server = await preview({
  root: ROOT,
  configFile: false,
  appType: 'mpa',
  build: { outDir: 'site' },
  preview: { host: '127.0.0.1', port: Number(process.env.PORT) || 3333 },
});

console.log(`The site is at ${server.resolvedUrls.local[0]} (Ctrl+C stops it)`);
