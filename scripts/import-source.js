import { build } from 'esbuild';
import { ROOT } from './root.js';

/** Imports a TypeScript module of the project. */
export async function importSource(file, define = {}) {
  const options = { absWorkingDir: ROOT, entryPoints: [file], bundle: true, format: 'esm', write: false, define };
  const { outputFiles } = await build(options);
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
