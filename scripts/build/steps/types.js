// Bundles the package's declarations into `dist/types/`, with one file for each entry point.
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { LANGUAGES } from '../../project.js';

const bundle = await rollup({
  input: {
    index: 'src/types/index.d.ts',
    react: 'src/types/react.d.ts',
    svelte: 'src/types/svelte.d.ts',
    vue: 'src/types/vue.d.ts',
    engine: 'src/engine/index.ts',
    ...Object.fromEntries(['en', ...LANGUAGES].map(lang => [`locales/${lang}`, `src/locales/languages/${lang}.ts`])),
  },
  // Users do not install Stencil, so a small file stands in for its types.
  plugins: [dts({ compilerOptions: { noCheck: true, paths: { '@stencil/core': ['./src/types/stencil.d.ts'] } } })],
  // The plugin warns about each helper type that an entry uses without exporting it. Those are private on purpose.
  onwarn: (warning, warn) => warning.message.includes('private shared type exports') || warn(warning),
});
await bundle.write({ dir: 'dist/types' });
