import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

/** The project's folder. */
export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Runs a Node script from the project's folder, and rejects when it fails. */
export async function runNode(script, ...args) {
  const [code] = await once(spawn(process.execPath, [script, ...args], { cwd: ROOT, stdio: 'inherit' }), 'exit');
  if (code !== 0) throw new Error(`${script} failed.`);
}
