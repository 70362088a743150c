import { importSource } from '../import-source.js';

const { PATH_TOPICS } = await importSource('src/engine/practice/stages.ts');

const idsOf = wanted => PATH_TOPICS.filter(({ year }) => year === wanted).map(({ id }) => id);
const years = [...new Set(PATH_TOPICS.map(({ year }) => year))];

/** The constant that `www/practice/link.ts` expects from the bundler: the topics' ids, under the id of their year. */
export const SITE_TOPICS = JSON.stringify(Object.fromEntries(years.map(year => [`year-${year}`, idsOf(year)])));
