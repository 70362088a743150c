// The class list. Each addition of a pupil is a decision with a key of its own, and a removal undoes
// the additions that the teacher could see. So no clock decides who is on the list.
import { playerKey } from '../../engine/core/names';
import { decisionValue, type Correction, type Decision, type DecisionKey, type Markbook } from './markbook';

const namesIn = (list: string): string[] => list.split('\n').filter(Boolean);

/** The key of a pupil's addition. Those that come from a version 1 list share the empty tag. */
const additionKey = (name: string, tag: string = ''): DecisionKey => `pupil:${playerKey(name)}:${tag}`;

const isAbout = (name: string): ((decision: Decision) => boolean) => {
  const start = additionKey(name);
  return ({ key }) => key.startsWith(start);
};

const additionsIn = (decisions: Iterable<Decision>): Decision[] =>
  [...decisions].filter(({ key }) => key.startsWith('pupil:'));

/** The names on the class list, in the order that was typed last. A pupil who was added elsewhere keeps their line. */
export function classListOf(book: Markbook): string[] {
  const added = additionsIn(book.decisions.values())
    .filter(({ value }) => value)
    .map(({ value }) => ({ line: parseInt(value), name: value.slice(value.indexOf(' ') + 1) }))
    .sort((a, b) => a.line - b.line || (a.name < b.name ? -1 : 1));
  const listed = new Set(added.map(({ name }) => playerKey(name)));
  const names = namesIn(decisionValue(book, 'list')).filter(name => listed.has(playerKey(name)));
  const placed = new Set(names.map(playerKey));
  let next = 0;
  for (const { line, name } of added) {
    if (placed.has(playerKey(name))) continue;
    placed.add(playerKey(name));
    next = Math.max(next, line);
    names.splice(next++, 0, name);
  }
  return names;
}

/** When each pupil was put on the class list, by the key of their name. */
export function timesAdded(book: Markbook): Map<string, number> {
  const additions = additionsIn(book.decisions.values()).filter(({ value }) => value);
  return new Map(
    additions.sort((a, b) => b.at - a.at).map(({ key, at }) => [key.slice('pupil:'.length, key.lastIndexOf(':')), at]),
  );
}

/**
 * The decisions to record when the teacher has edited the names `before` into those `after`. `tag` is random, and new
 * for each edit.
 */
export function listEdit(book: Markbook, before: readonly string[], after: readonly string[], tag: string): Correction {
  const [had, has] = [before, after].map(names => new Set(names.map(playerKey)));
  const additions = additionsIn(book.decisions.values());
  const undone = before
    .filter(name => !has.has(playerKey(name)))
    // The empty tag is undone too, or an older class file would bring the pupil back.
    .flatMap(name => [additionKey(name), ...additions.filter(isAbout(name)).map(({ key }) => key)]);
  return [
    ['list', after.join('\n')],
    ...after.flatMap((name, line): Correction =>
      had.has(playerKey(name)) ? [] : [[additionKey(name, tag), `${line} ${name}`]],
    ),
    ...[...new Set(undone)].map(key => [key, ''] as const),
  ];
}

/** The additions that a version 1 list stands for, where some decisions lack them. They are older than any removal. */
export function migrateList(decisions: readonly Decision[]): Decision[] {
  const additions = additionsIn(decisions);
  return namesIn(decisions.find(({ key }) => key === 'list')?.value ?? '').flatMap((name, line) =>
    additions.some(isAbout(name)) ? [] : { key: additionKey(name), value: `${line} ${name}`, at: 0 },
  );
}
