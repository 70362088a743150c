// Bundles the package's ES modules. Their dynamic imports stay, for the user's bundler to split.
import { CORE_TAGS, GAMES, TAGS } from '../../project.js';
import { bundle, defineElements, entry } from '../bundle.js';
import { registerTexts, TRANSLATIONS } from '../locales.js';

// These entries only define elements: Stencil's own exports are no part of the package's surface.
const ELEMENTS = [
  ['index', defineElements(CORE_TAGS)],
  ...TAGS.map(tag => [tag, defineElements([tag], GAMES.includes(tag) && 'startPackageModule')]),
].map(([name, source]) => [name, entry(`esm/${name}`, source)]);

const module = (name, source) => bundle(entry(`esm/${name}`, source), { file: `dist/esm/${name}.js` });

await Promise.all([
  bundle(Object.fromEntries(ELEMENTS), { dir: 'dist/esm', chunkFileNames: 'chunks/[hash].js' }),
  module('engine', "export * from '../../src/engine/index.ts';"),
  module('types-only', 'export {};'),
  module('locales/en', "export { default } from '../../src/locales/languages/en.ts';"),
  ...TRANSLATIONS.map(({ lang, elements }) =>
    module(`locales/${lang}`, `${registerTexts(lang, elements)} export default table;`),
  ),
]);
