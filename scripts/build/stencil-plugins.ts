// Rollup plugins for Stencil's build.
import { dirname, relative, resolve } from 'node:path';

/** Where Stencil writes the compiled elements. */
export const OUTPUT = 'build/components';

const isView = (path: string): boolean => /^src.(components|ui)\b/.test(relative('.', path));

/**
 * Stencil bundles only the views. What they import from elsewhere stays an import, and esbuild
 * bundles it later together with the rest of each script, so that no script holds the engine twice.
 */
export const onlyViews = {
  name: 'only-views',
  resolveId(specifier: string, importer?: string): { id: string; external: true } | null {
    if (!importer || !isView(importer) || /^@stencil\/|^\0|\.css\b/.test(specifier)) return null;
    if (!specifier.startsWith('.')) return { id: specifier, external: true };
    const path = resolve(dirname(importer), specifier);
    return isView(path) ? null : { id: relative(OUTPUT, path).replaceAll('\\', '/'), external: true };
  },
};

/** Features that Stencil always builds into its runtime, and that the kit does not use. */
const UNUSED_FEATURES = [
  // Waiting for child components that load later. Every element here is defined at once.
  'asyncLoading',
  // Attaching styles. `src/ui/styles.ts` does that, also after a move to another document.
  'style',
  'attachStyles',
  // Imitating slots and scoped styles where there is no shadow DOM.
  'slot',
  'cssAnnotations',
  // `xlink:` attributes in SVG.
  'vdomXlink',
];

/** Turns the unused features off, so that their code is not shipped. Stencil's config has no option for them. */
export const leanRuntime = {
  name: 'lean-runtime',
  transform(code: string, id: string): string | null {
    if (id !== '@stencil/core/internal/app-data') return null;
    const unknown = UNUSED_FEATURES.find(feature => !code.includes(` ${feature}: `));
    if (unknown) throw new Error(`Stencil no longer has the build flag "${unknown}". See stencil-plugins.ts.`);
    return UNUSED_FEATURES.reduce((text, feature) => text.replace(` ${feature}: true`, ` ${feature}: false`), code);
  },
};
