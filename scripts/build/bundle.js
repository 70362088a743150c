// The forms in which Rolldown writes the project's scripts.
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

/** Writes the source of an entry point into `build/entries`, and gives its path. It reaches the project by `../../`. */
export const entry = (name, source) => write(`build/entries/${name.replaceAll('/', '-')}.js`, source);

/** Source that defines some elements, and then calls a function of `src/index.ts`, if one is named. */
export function defineElements(tags, start) {
  const imports = tags.map(tag => `import '../components/${tag}.js';\n`).join('');
  return start ? `${imports}import { ${start} } from '../components/index.js';\n${start}();` : imports;
}

/** Bundles for the project's oldest browsers. `define` gives constants, and the other options are Rolldown's. */
export function bundle(input, output, { define, ...options } = {}) {
  const transform = { target: TARGETS, define: { HAS_FEATURE_FILES: 'false', ...define } };
  return build({ input, output, transform, checks: { pluginTimings: false }, ...options });
}

const MINIFIED = { minify: true, comments: false };

/** Writes one classic script, with all that it imports. It is ASCII, so it reads the same on a page of any encoding. */
export function bundleScript(input, file, options) {
  return bundle(input, { ...MINIFIED, file, format: 'iife', codeSplitting: false, charset: 'ascii' }, options);
}

/** Writes one module for a page to load, from its source, and a file in `features/` for each of its dynamic imports. */
export async function bundleLazy(source, file) {
  const output = { ...MINIFIED, dir: dirname(file), chunkFileNames: 'features/[hash].js' };
  // The features import what they share from the module itself, so the first question needs no second file.
  const run = (text, toDisk) =>
    bundle({ [basename(file, '.js')]: entry(file, text) }, output, {
      preserveEntrySignatures: 'allow-extension',
      define: { HAS_FEATURE_FILES: 'true' },
      write: toDisk,
    });
  // Code that only two features share moves there too. As a file of its own, it could not be retried: see `feature.ts`.
  const shared = (await run(source, false)).output.filter(chunk => !chunk.isEntry && !chunk.isDynamicEntry);
  const exports = shared.flatMap(chunk => chunk.moduleIds).map(id => `export * from ${JSON.stringify(id)};`);
  await run([source, ...exports].join('\n'), true);
}
