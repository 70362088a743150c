import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from './root.js';

/** The tags of the elements, which are also their folders and modules. */
export const TAGS = ['math-game', 'mathmatic-race', 'mystery-number', 'session-analysis'];

/** The languages beside English: one for each two-letter file in `src/locales`. */
export const LANGUAGES = readdirSync(join(ROOT, 'src/locales'))
  .flatMap(file => /^([a-z]{2,3}(?:-[A-Z]{2})?)\.ts$/.exec(file)?.[1] ?? [])
  .filter(lang => lang !== 'en');

/** Bundles with the project's browser targets. The default is a minified classic script. */
export function bundle(options) {
  return build({
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    format: 'iife',
    target: ['chrome105', 'firefox110', 'safari16'],
    logLevel: 'warning',
    ...options,
  });
}

/** Bundles an entry point that is given as source text. Its imports start from the project's folder. */
export function bundleSource(contents, outfile, options) {
  return bundle({ stdin: { contents, resolveDir: ROOT }, outfile, ...options });
}

/** Imports a TypeScript module of the project. */
export async function importSource(file, define = {}) {
  const { outputFiles } = await bundle({ entryPoints: [file], format: 'esm', write: false, define });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/** The source of an entry point that registers a language, whose texts it names `table`. */
export function localeEntry(lang) {
  return `
    import table from './src/locales/${lang}.ts';
    import { registerLocale } from './src/locales/registry.ts';
    registerLocale('${lang}', table);`;
}
