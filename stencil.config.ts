import { dirname, relative, resolve } from 'node:path';
import type { Config } from '@stencil/core';

const OUTPUT = 'build/components';

const isView = (path: string): boolean => /^src.(components|ui)\b/.test(relative('.', path));

/**
 * Stencil bundles only the views. What they import from elsewhere stays an import, and esbuild
 * bundles it later together with the rest of each script, so that no script holds the engine twice.
 */
const onlyViews = {
  name: 'only-views',
  resolveId(specifier: string, importer?: string): { id: string; external: true } | null {
    if (!importer || !isView(importer) || /^@stencil\/|^\0|\.css\b/.test(specifier)) return null;
    if (!specifier.startsWith('.')) return { id: specifier, external: true };
    const path = resolve(dirname(importer), specifier);
    return isView(path) ? null : { id: relative(OUTPUT, path).replaceAll('\\', '/'), external: true };
  },
};

/** Stencil compiles the elements into `build/`. `scripts/build` makes `dist/` and `site/` from there. */
export const config: Config = {
  namespace: 'math-game-elements',
  tsconfig: 'tsconfig.stencil.json',
  // A question must be on show by the next frame, so drawing does not wait in a queue.
  taskQueue: 'immediate',
  hydratedFlag: null,
  invisiblePrehydration: false,
  sourceMap: false,
  enableCache: false,
  rollupPlugins: { before: [onlyViews] },
  outputTargets: [
    {
      type: 'dist-custom-elements',
      dir: OUTPUT,
      customElementsExportBehavior: 'auto-define-custom-elements',
      externalRuntime: false,
      generateTypeDeclarations: false,
    },
    { type: 'docs-custom-elements-manifest', file: 'build/custom-elements.json' },
  ],
};
