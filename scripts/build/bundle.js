// The three forms in which Rolldown writes the project's scripts.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { build } from 'rolldown';
import { TARGETS } from '../browser-targets.js';

/** Writes a file, and the folders above it. Gives its path. */
export function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

/** Writes a generated source file into `build/entries`, and gives its path. Its imports start with `../../`. */
export function entry(name, source) {
  return write(`build/entries/${name.replaceAll('/', '-')}.js`, source);
}

/** The source that imports a module of the compiled elements. */
export const importBuilt = name => `import '../../build/components/${name}.js';\n`;

/** The source that imports some tags, and then calls a function of `src/index.ts`. */
export const startWith = (tags, start) =>
  `${tags.map(importBuilt).join('')}import { ${start} } from '../../build/components/index.js';\n${start}();`;

/** Bundles ES modules for the project's oldest browsers. */
export function bundle(input, output, { define, ...options } = {}) {
  return build({ input, transform: { target: TARGETS, define }, ...options, output });
}

/** Bundles one classic script, with all that it imports. It is ASCII, so it reads the same on a page of any encoding. */
export function bundleScript(input, file, options) {
  const output = { file, format: 'iife', codeSplitting: false, minify: true, charset: 'ascii', comments: false };
  return bundle(input, output, options);
}

/** Bundles one module for a page to load, and a file in `features/` for each of its dynamic imports. */
export function bundleLazy(input, file, options) {
  const name = basename(file, '.js');
  const output = { dir: dirname(file), chunkFileNames: 'features/[hash].js', minify: true, comments: false };
  return bundle({ [name]: input }, output, { preserveEntrySignatures: 'allow-extension', ...options });
}
