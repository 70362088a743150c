import { playerKey } from '../../../src/engine/core/names';
import { counted, teacherI18n } from '../../../src/locales/teacher/phrases';
import { classListOf } from '../../../src/storage/class/class-list';
import { entriesAddedSince, type Markbook } from '../../../src/storage/class/markbook';
import { isolated } from '../markbook/names';

/** Says what a join brought to a markbook. `source` is the sentence's subject, such as "The class file". */
export function describeJoin(source: string, before: Markbook, after: Markbook): string {
  const { results, decisions } = entriesAddedSince(after, before);
  const added = results.filter(({ id }) => !before.results.has(id)).length;
  const [had, has] = [before, after].map(classListOf);
  const notIn = (names: string[], others: string[]): string[] => {
    const keys = new Set(others.map(playerKey));
    return names.filter(name => !keys.has(playerKey(name)));
  };
  const [listed, unlisted] = [notIn(has, had), notIn(had, has)];
  const changed = decisions.filter(({ key, value }) => value !== (before.decisions.get(key)?.value ?? ''));
  const corrections = changed.filter(({ key }) => /^(name|move|shared|date|remove):/.test(key)).length;
  const slowLimits = changed.filter(({ key }) => key.startsWith('slow-after')).length;
  const additions = [
    added > 0 && counted(added, 'result'),
    results.length > added && `more of ${counted(results.length - added, 'earlier result')}`,
    listed.length > 0 && `${counted(listed.length, 'pupil')} on the class list`,
    corrections > 0 && counted(corrections, 'correction'),
    slowLimits > 0 && `${counted(slowLimits, 'change')} to “Slow after”`,
  ].filter(text => text !== false);
  const name = before.decisions.get('class-name')?.value && changed.find(({ key }) => key === 'class-name')?.value;
  return [
    `${source} added ${additions.length > 0 ? teacherI18n.list(additions, 'conjunction') : 'nothing new'}.`,
    unlisted.length > 0 && `It took ${teacherI18n.list(unlisted.map(isolated), 'conjunction')} off the class list.`,
    name && `The class is now called “${isolated(name)}”.`,
  ]
    .filter(Boolean)
    .join(' ');
}
