// The forms in which Rolldown writes the project's scripts.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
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
export function bundle(input, output, { define, assumptions, ...options } = {}) {
  const transform = {
    target: TARGETS,
    assumptions,
    define: { HAS_FEATURE_FILES: 'false', IS_BRIDGE: 'false', ...define },
  };
  return build({ input, output, transform, checks: { pluginTimings: false }, ...options });
}

const MINIFIED = { minify: true, comments: false };

/** The output options of a classic script. It is ASCII, so it reads the same on a page of any encoding. */
export const CLASSIC_SCRIPT = { ...MINIFIED, format: 'iife', codeSplitting: false, charset: 'ascii' };

/** Writes one classic script, with all that it imports. */
export function bundleScript(input, file, options) {
  return bundle(input, { ...CLASSIC_SCRIPT, file }, options);
}

/** Gives each feature its own copy of the modules that are not in `entryModules`. It marks a copy with `?feature`. */
const copyIntoFeatures = entryModules => ({
  name: 'copy-into-features',
  async resolveId(source, importer = '', { kind }) {
    const [file, importerFeature] = importer.split('?');
    const id = (await this.resolve(source, file || undefined))?.id ?? '';
    const feature = kind === 'dynamic-import' ? basename(id) : importerFeature;
    return id && feature && !entryModules.includes(id) ? `${id}?${feature}` : null;
  },
  load: id => (id.includes('?') ? readFileSync(id.split('?')[0], 'utf8') : null),
});

/** Writes one module for a page to load, from its source, and a file in `features/` for each of its dynamic imports. */
export async function bundleLazy(source, file) {
  const output = { ...MINIFIED, dir: dirname(file), chunkFileNames: 'features/[hash].js' };
  // The features import what they share with the module from the module itself, so the first question needs one file.
  const options = {
    preserveEntrySignatures: 'allow-extension',
    define: { HAS_FEATURE_FILES: 'true' },
    // Otherwise class fields need a helper of Rolldown's, which cannot be copied into each feature.
    assumptions: { setPublicClassFields: true },
  };
  const input = { [basename(file, '.js')]: entry(file, source) };
  const [first] = (await bundle(input, output, { ...options, write: false })).output;
  // Code that only two features share would be a file of its own, which could not be retried: see `feature.ts`.
  await bundle(input, output, { ...options, plugins: [copyIntoFeatures(first.moduleIds)] });
}
