// Bundles the ES modules. Code that elements share goes into chunks, so a page loads it once.
import { LANGUAGES, TAGS } from '../../project.js';
import { bundle, bundleSource, elementsEntry, localeEntry } from '../bundle.js';

const MODULE = { format: 'esm', minify: false };

// These entries only define elements: Stencil's own exports are no part of the package's surface.
const ELEMENT_ENTRIES = {
  index: elementsEntry(TAGS),
  ...Object.fromEntries(TAGS.map(tag => [tag, elementsEntry([tag])])),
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
  bundle({ ...MODULE, entryPoints: ['src/locales/languages/en.ts'], outfile: 'dist/esm/locales/en.js' }),
  ...LANGUAGES.map(lang => bundleSource(locale(lang), `dist/esm/locales/${lang}.js`, MODULE)),
]);
