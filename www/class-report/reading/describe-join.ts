import { msg, str } from '@lit/localize';
import { playerKey } from '../../../src/engine/core/names';
import { plural } from '../../../src/locales/teacher/language';
import { sentences, teacherI18n } from '../../../src/locales/teacher/phrases';
import { classListOf } from '../../../src/storage/class/class-list';
import { entriesAddedSince, type Markbook } from '../../../src/storage/class/markbook';
import { isolated } from '../markbook/names';

/** What was joined to a class: a class file, or the results that were on the page. */
type Source = 'file' | 'page';

function describeAdditions(source: Source, additions: readonly string[]): string {
  if (additions.length === 0)
    return source === 'file' ? msg('The class file added nothing new.') : msg('That added nothing new.');
  const list = teacherI18n.list(additions, 'conjunction');
  return source === 'file'
    ? msg(str`The class file added ${list}.`, {
        desc: 'The placeholder is a list such as “3 results and 1 correction”. “Added from the class file: …” will do.',
      })
    : msg(str`That added ${list}.`, {
        desc: 'The placeholder is a list such as “3 results and 1 correction”. “Added: …” will do.',
      });
}

/** Says what a join brought to a markbook. */
export function describeJoin(source: Source, before: Markbook, after: Markbook): string {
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
    added > 0 && plural(msg('{count, plural, one {# result} other {# results}}'), { count: added }),
    results.length > added &&
      plural(
        msg('more of {count, plural, one {# earlier result} other {# earlier results}}', {
          desc: 'An item in the list after “The class file added”. These games have gained answers.',
        }),
        { count: results.length - added },
      ),
    listed.length > 0 &&
      plural(
        msg('{count, plural, one {# pupil} other {# pupils}} on the class list', {
          desc: 'An item in the list after “The class file added”.',
        }),
        { count: listed.length },
      ),
    corrections > 0 && plural(msg('{count, plural, one {# correction} other {# corrections}}'), { count: corrections }),
    slowLimits > 0 &&
      plural(
        msg('{count, plural, one {# change} other {# changes}} to “Slow after”', {
          desc: 'An item in the list after “The class file added”.',
        }),
        { count: slowLimits },
      ),
    changed.some(({ key }) => /^(group|group-name|time|pictures|speak):/.test(key)) &&
      msg('changes to groups or pupils’ settings', { desc: 'An item in the list after “The class file added”.' }),
    changed.some(({ key }) => /^work(-of)?:/.test(key)) &&
      msg('set work', { desc: 'Work that was assigned. An item in the list after “The class file added”.' }),
    changed.some(({ key }) => key.startsWith('paper:')) &&
      msg('marks from paper', { desc: 'An item in the list after “The class file added”.' }),
  ].filter(text => text !== false);
  const name = before.decisions.get('class-name')?.value && changed.find(({ key }) => key === 'class-name')?.value;
  return sentences(
    describeAdditions(source, additions),
    unlisted.length > 0 &&
      msg(str`It took ${teacherI18n.list(unlisted.map(isolated), 'conjunction')} off the class list.`, {
        desc: 'The placeholder is a list of pupils’ names. “Taken off the class list: …” will do.',
      }),
    name && msg(str`The class is now called “${isolated(name)}”.`),
  );
}
