// What the teacher's pages say about topics.
import { msg, str } from '@lit/localize';
import { sortedSet } from '../../engine/core/numbers';
import { ALL_TOPICS, yearId } from '../../engine/topics/topics';
import { enTopics } from '../english/topics';
import { schoolYear } from '../school-year';
import { topicName } from '../topic-name';
import { translatorFor } from '../translator';
import { plural, teacherLanguage } from './language';
import { teacherI18n, numberRuns } from './phrases';

/** The school years that have topics. */
export const YEARS = sortedSet(ALL_TOPICS.map(({ year }) => year));

/** A sentence names this many topics, and counts the rest. */
const MOST_NAMED = 3;

const names = translatorFor(enTopics, teacherLanguage());

/** The ages of the pupils in a school year: "5–6" for Year 1. */
export function agesOf(year: number): string {
  const { from, to } = schoolYear(year);
  const ages = [from, to].map(teacherI18n.number).join('–');
  // A range would be turned round in right-to-left text.
  return teacherI18n.dir === 'rtl' ? `\u2066${ages}\u2069` : ages;
}

/** The school year of a topic or a mix. Undefined for an unknown id. */
export function yearOf(id: string): number | undefined {
  return ALL_TOPICS.find(topic => topic.id === id)?.year ?? YEARS.find(year => yearId(year) === id);
}

/** The name of a topic or a mix. An id that this release does not know stays as it is. */
export function topicLabel(id: string): string {
  const year = yearOf(id);
  if (year === undefined) return id;
  if (id !== yearId(year)) return topicName(names, id);
  return msg(str`A mix for ages ${agesOf(year)}`, {
    desc: 'Questions from all topics of a range of ages, such as 5–6',
  });
}

/** The table that a topic multiplies or divides by. Null for any other topic. */
export function tableIn(id: string): { kind: 'times' | 'divide'; table: number } | null {
  const [, kind, table] = /^(times|divide)-(\d+)$/.exec(id) ?? [];
  return kind ? { kind: kind as 'times' | 'divide', table: Number(table) } : null;
}

/** The tables of one kind, which a page lists as a row of numbers. */
export interface TableRow {
  readonly label: string;
  readonly tables: readonly { readonly id: string; readonly table: number }[];
}

const ROW_LABELS = {
  times: msg('Times tables'),
  divide: msg('Dividing by', { desc: 'Heads a row of buttons: 2, 3, 4…' }),
};

/** The tables among some topics, smallest first, in a row for each kind that has any. */
export function tableRowsIn(ids: readonly string[]): TableRow[] {
  const tables = ids.flatMap(id => tableIn(id) ?? []).sort((a, b) => a.table - b.table);
  return Object.entries(ROW_LABELS)
    .map(([kind, label]) => ({
      label,
      tables: tables.filter(other => other.kind === kind).map(({ table }) => ({ table, id: `${kind}-${table}` })),
    }))
    .filter(row => row.tables.length > 0);
}

/** A year's mix and topics, and every table that its pupils have met, since those are practised for years. */
export function topicsFor(year: number): string[] {
  const topics = ALL_TOPICS.filter(topic => (tableIn(topic.id) ? topic.year <= year : topic.year === year));
  return [yearId(year), ...topics.map(({ id }) => id)];
}

/** Some tables in words: "2, 5, and 10", or "2–12". */
export function tableNumbers(tables: readonly number[]): string {
  return tables.length > 3 ? numberRuns(tables) : teacherI18n.list(tables.map(teacherI18n.number));
}

/** Some times tables, as an item of a list: "the 2 and 5 times tables". */
export function timesTablesPhrase(tables: readonly number[]): string {
  const message = msg('{count, plural, one {the {numbers} times table} other {the {numbers} times tables}}', {
    desc: 'An item in a list of topics. {numbers} is such as "7" or "2, 5, and 10", and count is how many tables that is.',
  });
  return plural(message, { count: tables.length, numbers: tableNumbers(tables) });
}

/** Division by some tables, as an item of a list: "dividing by 2 and 5". */
export function dividingPhrase(tables: readonly number[]): string {
  const numbers = tableNumbers(tables);
  return msg(str`dividing by ${numbers}`, { desc: 'An item in a list of topics, with numbers such as "2, 5, and 10"' });
}

/** A phrase for each of some topics. The tables share one, and so does dividing by them. */
export function topicPhrases(ids: readonly string[]): string[] {
  const tables = ids.flatMap(id => tableIn(id) ?? []);
  const [times, divide] = ['times', 'divide'].map(wanted =>
    sortedSet(tables.filter(({ kind }) => kind === wanted).map(({ table }) => table)),
  );
  const mixes = YEARS.filter(year => ids.includes(yearId(year)));
  // The quotation marks keep a name such as "One more, one less" together in a list.
  const others = ids
    .filter(id => !tableIn(id) && !mixes.map(yearId).includes(id))
    .map(id => msg(str`“${topicLabel(id)}”`));
  const ages = teacherI18n.list(mixes.map(agesOf));
  return [
    mixes.length > 0 &&
      msg(str`a mix for ages ${ages}`, { desc: 'An item in a list of topics, with ages such as 5–6' }),
    times.length > 0 && timesTablesPhrase(times),
    divide.length > 0 && dividingPhrase(divide),
    ...others,
  ].filter(phrase => phrase !== false);
}

/** Some topics in a few words, as a list of noun phrases. */
export function describeTopics(ids: readonly string[]): string {
  const phrases = topicPhrases(ids);
  const count = phrases.length - MOST_NAMED;
  if (count < 2) return teacherI18n.list(phrases);
  const more = msg('{count, plural, one {# more topic} other {# more topics}}', { desc: 'Ends a list of topics' });
  return teacherI18n.list([...phrases.slice(0, MOST_NAMED), plural(more, { count })]);
}
