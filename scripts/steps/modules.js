// Bundles the ES modules.
import { bundle, TAGS } from '../bundle.js';

await bundle({
  entryPoints: {
    engine: 'src/engine/index.ts',
    ...Object.fromEntries(TAGS.map(tag => [tag, `build/components/${tag}.js`])),
  },
  outdir: 'dist/esm',
  format: 'esm',
  splitting: true,
  minify: false,
});
