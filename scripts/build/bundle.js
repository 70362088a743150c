import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { minify } from 'vite';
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

const escaped = character => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Runs a bundle's scripts through a second minifier, which names variables in a way that gzips about 4% smaller. */
export async function shrink(result) {
  for (const path of Object.keys(result.metafile.outputs).filter(name => name.endsWith('.js'))) {
    const { code, errors } = await minify(path, readFileSync(path, 'utf8'), { compress: { target: TARGETS } });
    if (errors.length > 0) throw new Error(errors[0].message);
    writeFileSync(path, code.replace(/[\u0080-\uffff]/g, escaped));
  }
  return result;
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
