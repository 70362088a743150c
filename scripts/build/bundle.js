import { build } from 'esbuild';
import { TARGETS } from '../browser-targets.js';
import { ROOT } from '../root.js';

/** Bundles with the project's browser targets. The default is a minified classic script. */
export function bundle(options) {
  return build({
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    format: 'iife',
    target: TARGETS,
    logLevel: 'warning',
    // `licences.js` reads the metafile, and gathers the notices in one file.
    metafile: true,
    legalComments: 'none',
    ...options,
  });
}

/** Bundles an entry point that is given as source text. Its imports start from the project's folder. */
export function bundleSource(contents, outfile, options) {
  return bundle({ stdin: { contents, resolveDir: ROOT }, outfile, ...options });
}

/** The source of an entry point that defines elements. */
export function elementsEntry(tags) {
  return tags.map(tag => `import './build/components/${tag}.js';`).join('\n');
}

/** The source of an entry point that registers a language, whose texts it names `table`. */
export function localeEntry(lang) {
  return `
    import table from './src/locales/languages/${lang}.ts';
    import { registerLocale } from './src/locales/loaded-languages.ts';
    registerLocale('${lang}', table);`;
}
