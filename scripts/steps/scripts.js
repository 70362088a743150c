// Bundles the classic scripts. They are ASCII, so they read the same on a page of any encoding.
import { bundleSource, LANGUAGES, TAGS } from '../bundle.js';

const elements = `
  ${TAGS.map(tag => `import './build/components/${tag}.js';`).join('\n')}
  import { upgradeDivs } from './src/browser/upgrade-divs.ts';
  if (globalThis.document) upgradeDivs();`;

const locale = lang => `
  import table from './src/locales/${lang}.ts';
  import { registerLocale } from './src/locales/registry.ts';
  registerLocale('${lang}', table);`;

await Promise.all([
  bundleSource(elements, 'dist/math-game-elements.js'),
  ...LANGUAGES.map(lang => bundleSource(locale(lang), `dist/locales/${lang}.js`)),
]);
