// Installs the package as its users do, into folders outside the checkout.
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { ROOT } from '../../scripts/root.js';

// `npm run` hands its own project's settings down, and Vitest its mode.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_(ENV|PATH)$|GIT_(DIR|INDEX_FILE)$)/.test(name),
  ),
);

/** Runs a program in a folder and gives what it printed. Throws with all its output when it fails. */
export async function run(cwd, program, ...args) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout.trim();
  } catch (error) {
    throw new Error(error.message + error.stdout, { cause: error });
  }
}

/** Runs one of the checkout's tools, such as `tsc`, in a folder that does not have it. */
export const runTool = (cwd, tool, ...args) =>
  run(cwd, process.execPath, join(ROOT, 'node_modules/.bin', tool), ...args);

/** Makes a repository whose one commit is the checkout as it stands, without what git ignores. */
async function snapshot(folder) {
  const repository = join(folder, 'source.git');
  const git = (...args) => run(ROOT, 'git', `--git-dir=${repository}`, `--work-tree=${ROOT}`, ...args);
  await run(folder, 'git', 'init', '--bare', repository);
  await git('add', '--all');
  await git('-c', 'user.name=check', '-c', 'user.email=', 'commit', '--no-gpg-sign', '--no-verify', '-m', 'Snapshot');
  return repository;
}

/** Ways to get what `npm install` is given. Packing shares the checkout's build, and git builds from a clean copy. */
export const SOURCES = {
  async tarball(folder) {
    await run(ROOT, 'npm', 'pack', '--pack-destination', folder);
    return join(
      folder,
      readdirSync(folder).find(file => file.endsWith('.tgz')),
    );
  },
  git: async folder => `git+${pathToFileURL(await snapshot(folder)).href}`,
};

/** Makes a project that has installed the package and nothing else, and holds the sample scripts. */
export async function projectWith(source, folder) {
  const project = join(folder, 'project');
  cpSync(join(ROOT, 'test/package/project'), project, { recursive: true });
  writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  await run(project, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
  return project;
}

/** Copies a project, and adds the framework samples and some of the checkout's packages to the copy. */
export function copyWith(project, name, packages) {
  const copy = join(dirname(project), name);
  cpSync(project, copy, { recursive: true });
  cpSync(join(ROOT, 'test/hosts/apps'), copy, { recursive: true });
  for (const lent of packages) {
    const link = join(copy, 'node_modules', lent);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(ROOT, 'node_modules', lent)), link);
  }
  return copy;
}
