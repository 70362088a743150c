// Bundles the modules for `<script type="module">`, whose features load on demand.
import { TAGS } from '../../project.js';
import { bundleLazy, defineElements } from '../bundle.js';
import { only, PARTS, registerTextsLazily, TRANSLATIONS } from '../locales.js';

const lazy = (name, source) => bundleLazy(source, `dist/lazy/${name}.js`);

await Promise.all([
  ...TAGS.map(tag => lazy(tag, defineElements([tag]))),
  lazy('auto', "import '../../src/entries/auto.ts';"),
  ...TRANSLATIONS.flatMap(({ lang, elements }) => [
    lazy(`locales/${lang}`, registerTextsLazily(lang, elements)),
    ...Object.entries(PARTS).map(([part, keys]) =>
      lazy(`locales/${lang}/${part}`, `export default ${JSON.stringify(only(elements, keys))};`),
    ),
  ]),
]);
