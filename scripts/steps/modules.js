// Bundles the ES modules. Code that elements share goes into chunks, so a page loads it once.
import { bundle, bundleSource, LANGUAGES, localeEntry, TAGS } from '../bundle.js';

const MODULE = { format: 'esm', minify: false };

const define = tag => `import './build/components/${tag}.js';`;

// These entries only define elements: Stencil's own exports are no part of the package's surface.
const ELEMENT_ENTRIES = {
  index: TAGS.map(define).join('\n'),
  ...Object.fromEntries(TAGS.map(tag => [tag, define(tag)])),
};

const elementEntries = {
  name: 'element-entries',
  setup(build) {
    build.onResolve({ filter: /^entry:/ }, ({ path }) => ({ path: path.slice('entry:'.length), namespace: 'entry' }));
    build.onLoad({ filter: /./, namespace: 'entry' }, ({ path }) => ({
      contents: ELEMENT_ENTRIES[path],
      resolveDir: build.initialOptions.absWorkingDir,
    }));
  },
};

const locale = lang => `${localeEntry(lang)} export default table;`;

await Promise.all([
  bundle({
    ...MODULE,
    entryPoints: Object.keys(ELEMENT_ENTRIES).map(name => ({ in: `entry:${name}`, out: name })),
    outdir: 'dist/esm',
    splitting: true,
    plugins: [elementEntries],
  }),
  bundle({ ...MODULE, entryPoints: ['src/engine/index.ts'], outfile: 'dist/esm/engine.js' }),
  bundleSource('export {};', 'dist/esm/types-only.js', MODULE),
  bundleSource("export { en as default } from './src/locales/en.ts';", 'dist/esm/locales/en.js', MODULE),
  ...LANGUAGES.map(lang => bundleSource(locale(lang), `dist/esm/locales/${lang}.js`, MODULE)),
]);
