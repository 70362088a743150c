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

/** The system may give a closed server's port out again, while a browser still has what that origin stored. */
const usedPorts = new Set();

/** Serves the project's folder on loopback, and any file that a test adds with `put`. */
export async function startServer() {
  const added = new Map();
  const servers = [];
  const catchAll = path => added.get(path.replace(/^(\/[^/]+\/).*/, '$1*'));
  const respond = async (request, response) => {
    const path = new URL(request.url, 'http://127.0.0.1').pathname;
    const file = added.get(path) ?? catchAll(path) ?? { body: await readFile(join(ROOT, path)).catch(() => null) };
    const missing = path === '/favicon.ico' ? 204 : 404;
    response.writeHead(file.body === null ? missing : (file.status ?? 200), {
      'content-type': TYPES[extname(path)] ?? 'text/plain',
      ...file.headers,
    });
    response.end(file.body);
    if (file.next) added.set(path, file.next);
  };
  const self = {
    origin: '',
    /** Serves the same files on one more port, and makes that the `origin`. Earlier ports stay taken. */
    async moveToNewOrigin() {
      const server = createServer(respond);
      servers.push(server);
      await new Promise(listening => server.listen(0, '127.0.0.1', listening));
      const { port } = server.address();
      if (usedPorts.has(port)) return self.moveToNewOrigin();
      usedPorts.add(port);
      self.origin = `http://127.0.0.1:${port}`;
    },
    /** Adds a file and gives its address. */
    put(path, body, headers = {}) {
      added.set(path, { body, headers });
      return self.origin + path;
    },
    /** Answers the next request for an added file with something else. Gives a test of whether that has happened. */
    putOnce(path, body, headers) {
      const next = added.get(path);
      added.set(path, { body, headers, next });
      return () => added.get(path) === next;
    },
    /** Takes away the files of a top-level folder, and gives one answer for every path in it. */
    putEverywhere(folder, answer) {
      for (const path of added.keys()) if (path.startsWith(folder)) added.delete(path);
      added.set(`${folder}*`, answer);
    },
    close() {
      for (const server of servers) server.close().closeAllConnections();
    },
  };
  await self.moveToNewOrigin();
  return self;
}
