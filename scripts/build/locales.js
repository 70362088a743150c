// Entry points for the languages. The English tables say which texts belong to which feature.
import { importSource } from '../import-source.js';
import { LANGUAGES } from '../project.js';

/** The English texts of some files in `src/locales/english`. */
export async function english(...names) {
  const modules = await Promise.all(names.map(name => importSource(`src/locales/english/${name}.ts`)));
  return Object.assign({}, ...modules.flatMap(Object.values));
}

/** The texts of a table whose keys another table has. */
export const only = (table, keys) => Object.fromEntries(Object.entries(table).filter(([key]) => key in keys));

/** The rest of them. */
export const without = (table, keys) => Object.fromEntries(Object.entries(table).filter(([key]) => !(key in keys)));

async function tablesOf(lang) {
  const { default: elements } = await importSource(`src/locales/languages/${lang}.ts`);
  const { player, practicePage, weekPage } = await importSource(`src/locales/pages/${lang}.ts`);
  // The week page needs all that the practice page does, so the two share a file.
  return { lang, elements, player, practicePage: { ...practicePage, ...weekPage } };
}

/** Each language's tables: the elements', and one for each page. */
export const TRANSLATIONS = await Promise.all(LANGUAGES.map(tablesOf));

const { enProgress } = await importSource('src/locales/english/cheers.ts');

/** The English texts of each `LocalePart`. */
export const PARTS = {
  results: { ...(await english('result', 'analysis')), ...enProgress },
  explanations: await english('explanations'),
  equations: await english('equations', 'entry-errors'),
  lessons: await english('lessons'),
  sheet: await english('sheet'),
  topics: await english('topics'),
  daily: await english('daily', 'pupil'),
  board: await english('board'),
  factMap: await english('fact-map'),
  handIn: { ...(await english('hand-in', 'pupil')), dailyTitle: (await english('daily-first')).dailyTitle },
};

/** Source that registers a language's texts, which it names `table`. */
export const registerTexts = (lang, table) => `
  import { localeParts, registerLocale } from '../../src/locales/loaded-languages.ts';
  const table = ${JSON.stringify(table)};
  registerLocale('${lang}', table);`;

/** The same, but the texts of each part are left for an element to import when it needs them, apart from a page's `own`. */
export function registerTextsLazily(lang, table, own) {
  const imports = Object.keys(PARTS).map(part => `${part}: query => import('../locales/${lang}/${part}.js' + query)`);
  const first = without(table, Object.assign({}, ...Object.values(PARTS)));
  return `localeParts().${lang} = { ${imports.join(', ')} };${registerTexts(lang, { ...first, ...own })}`;
}
