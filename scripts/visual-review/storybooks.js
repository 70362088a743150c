// Builds Storybooks in copies of the project, so that neither the working tree nor git is touched.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { INSTALL, isInstalled } from '../packages.js';
import { ROOT } from '../root.js';

const MODULES = join(ROOT, 'node_modules');

/** Holds the last commit's Storybook, since a review is usually run more than once. */
const CACHE = join(MODULES, '.cache/visual-review');

const git = (...args) => execFileSync('git', args, { cwd: ROOT, encoding: 'utf8', stdio: 'pipe' }).trim();

/** The hash of the commit that a name stands for, and a label for it. It throws when that commit has no stories. */
export function commitNamed(name) {
  let hash;
  try {
    hash = git('rev-parse', '--verify', '--quiet', `${name}^{commit}`);
  } catch {
    throw new Error(`"${name}" is not a commit of this repository. Give a hash, a branch or a tag, such as main.`);
  }
  if (!git('ls-tree', hash, '.storybook')) throw new Error(`The commit "${name}" has no Storybook to compare with.`);
  return { hash, label: git('log', '-1', '--format=%h “%s”', hash) };
}

/** Runs a program. Its output is shown only if it fails. An abort ends it and all that it has started. */
async function run(folder, signal, program, ...args) {
  signal.throwIfAborted();
  const child = spawn(program, args, { cwd: folder, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const stop = () => child.exitCode === null && process.kill(-child.pid, 'SIGKILL');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', text => (output += text));
  signal.addEventListener('abort', stop);
  const [code] = await once(child, 'close').finally(() => signal.removeEventListener('abort', stop));
  if (code !== 0) throw new Error(`${output.slice(-3000)}\n"${program} ${args.join(' ')}" failed.`);
}

async function build(folder, signal) {
  if (isInstalled(join(folder, 'package-lock.json'))) {
    // Each package is linked on its own, so that the build's caches stay in the copy.
    mkdirSync(join(folder, 'node_modules'));
    for (const name of readdirSync(MODULES).filter(each => !/^\.(cache|vite)/.test(each)))
      symlinkSync(join(MODULES, name), join(folder, 'node_modules', name));
  } else await run(folder, signal, 'npm', ...INSTALL);
  await run(folder, signal, 'npm', 'run', 'build');
  await run(folder, signal, 'node_modules/.bin/storybook', 'build', '--disable-telemetry', '--quiet');
  return join(folder, 'storybook-static');
}

/** Builds a commit's Storybook in a new folder, or finds it built. Gives its path. */
export async function storybookAt(hash, folder, signal) {
  const cached = join(CACHE, hash);
  if (existsSync(cached)) return cached;
  mkdirSync(folder);
  await run(ROOT, signal, 'git', 'archive', `--output=${folder}.tar`, hash);
  await run(folder, signal, 'tar', '-xf', `${folder}.tar`);
  const built = await build(folder, signal);
  rmSync(CACHE, { recursive: true, force: true });
  cpSync(built, `${cached}.part`, { recursive: true });
  renameSync(`${cached}.part`, cached);
  return built;
}

/** Builds the Storybook of the files as they are now, committed or not, in a new folder. Gives its path. */
export function storybookOfWorkingTree(folder, signal) {
  const files = git('ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter(each => each && existsSync(join(ROOT, each))))
    cpSync(join(ROOT, file), join(folder, file), { recursive: true });
  return build(folder, signal);
}
