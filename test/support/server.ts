import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { ROOT } from '../../scripts/root.js';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.webmanifest': 'application/manifest+json',
  '.png': 'image/png',
  '.json': 'application/json',
};

/** Serves the project's folder on loopback, and any file that a test adds with `put`. */
export async function startServer() {
  const added = new Map();
  const servers = [];
  const respond = async (request, response) => {
    const path = new URL(request.url, 'http://127.0.0.1').pathname;
    const file = added.get(path) ?? { body: await readFile(join(ROOT, path)).catch(() => null) };
    const missing = path === '/favicon.ico' ? 204 : 404;
    response.writeHead(file.body === null ? missing : 200, {
      'content-type': TYPES[extname(path)] ?? 'text/plain',
      ...file.headers,
    });
    response.end(file.body);
  };
  const self = {
    origin: '',
    /** Serves the same files on one more port, and makes that the `origin`. Earlier ports stay taken. */
    async moveToNewOrigin() {
      const server = createServer(respond);
      servers.push(server);
      await new Promise(listening => server.listen(0, '127.0.0.1', listening));
      self.origin = `http://127.0.0.1:${server.address().port}`;
    },
    /** Adds a file and gives its address. */
    put(path, body, headers = {}) {
      added.set(path, { body, headers });
      return self.origin + path;
    },
    close() {
      for (const server of servers) server.close().closeAllConnections();
    },
  };
  await self.moveToNewOrigin();
  return self;
}
