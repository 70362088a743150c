import type { Config } from '@stencil/core';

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
  outputTargets: [
    {
      type: 'dist-custom-elements',
      dir: 'build/components',
      customElementsExportBehavior: 'auto-define-custom-elements',
      externalRuntime: false,
      generateTypeDeclarations: false,
    },
    { type: 'docs-custom-elements-manifest', file: 'build/custom-elements.json' },
  ],
};
