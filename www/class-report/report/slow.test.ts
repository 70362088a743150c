import { describe, expect, test } from 'vitest';
import { readClassFile, writeClassFile } from '../../../src/storage/class/class-file';
import { entriesOf, withEntries } from '../../../src/storage/class/markbook';
import { bookOf, listQuizOf, withDecisions, withList } from '../../../test/support/class-records';
import { describeJoin } from '../reading/describe-join';
import { slowRuleText } from '../views/marks';
import { move, rename, setSlowAfter } from './corrections';
import { rowsByAnswer, rowsByPupil } from './csv-rows';
import { personNamed } from './people';
import { reportOf } from './report';
import { writeSkill } from './wording';

const LINES = [
  ['7x8', '56'],
  ['83-66', '17'],
];

/** Both answers are right, after eight seconds. */
const quiz = (player, settings = {}) => listQuizOf(player, '~~', { lines: LINES, slowMs: 8000, ...settings });
const slowIn = ({ pupils }) =>
  Object.fromEntries(pupils.map(({ name, weaknesses }) => [name, weaknesses.map(writeSkill)]));
const decide = (book, slowAfter, name, now) =>
  withDecisions(book, setSlowAfter(slowAfter, name && personNamed(name)), now);
const BOTH = ['7 × 8', '83 − 66'];

test.each([
  [{}, ['7 × 8']],
  [{ slowAfter: 3 }, BOTH],
  [{ slowAfter: 8 }, []],
  [{ slowAfter: 'off' }, []],
  [{ timeFactor: 1.5 }, []],
  [{ slowAfter: 3, timeFactor: 2 }, ['7 × 8']],
  [{ timeFactor: 'off' }, []],
])('a result with %j is judged by its own settings', (settings, slow) => {
  expect(slowIn(reportOf(bookOf([quiz('Ada', settings)])))).toEqual({ Ada: slow });
});

test('results that differ only in their limit, or are from before there was one, are one activity', () => {
  const shuffled = (player, settings) => listQuizOf(player, '', { lines: LINES, order: 'shuffled', ...settings });
  const old = shuffled('Old');
  const { slowAfter, order, ...settings } = old.settings;
  const { activities } = reportOf(bookOf([shuffled('Ada', { slowAfter: 3 }), shuffled('Bo'), { ...old, settings }]));
  expect(activities.map(({ results }) => results.size)).toEqual([3]);
  expect(activities[0].settings).not.toMatch(/slow/i);
});

describe('the teacher’s limit', () => {
  const start = bookOf([quiz('Ada'), quiz('Bo', { slowAfter: 'off' }), quiz('Cy', { timeFactor: 2 })]);

  test('is the pupil’s, else the class’s, else the result’s, and each change is seen through the caches', () => {
    let [book, report] = [start, reportOf(start)];
    const after = (slowAfter, name) => slowIn((report = reportOf((book = decide(book, slowAfter, name)), report)));
    expect(after(3)).toEqual({ Ada: BOTH, Bo: BOTH, Cy: ['7 × 8'] });
    expect(after('off', 'Ada')).toEqual({ Ada: [], Bo: BOTH, Cy: ['7 × 8'] });
    expect(after(null)).toEqual({ Ada: [], Bo: [], Cy: [] });
    expect(after(null, 'Ada')).toEqual({ Ada: ['7 × 8'], Bo: [], Cy: [] });
  });

  test('joins between devices in either order, through a class file', () => {
    const [here, there] = [decide(decide(start, 3, null, 10), 20, 'Bo', 10), decide(start, 4, null, 20)];
    const join = (a, b) => withEntries(a, { decisions: readClassFile(JSON.parse(writeClassFile(b))).value.decisions });
    for (const book of [join(here, there), join(there, here)])
      expect(reportOf(book).pupils.map(({ slowAfter }) => slowAfter)).toEqual([4, 20, 4]);
    expect(describeJoin('page', start, withEntries(start, entriesOf(here)))).toBe(
      'That added 2 changes to “Slow after”.',
    );
  });

  test('stays with a pupil who is listed or renamed, and not with a result that is moved', () => {
    const limits = book => reportOf(book).pupils.map(({ name, slowAfter }) => `${name} ${slowAfter}`);
    const listed = withList(decide(start, 20, 'Ada'), ['Ada Quill', 'Bo', 'Cy']);
    expect(limits(listed)).toEqual(['Ada Quill 20', 'Bo null', 'Cy null']);
    expect(limits(decide(listed, null, 'Ada Quill'))[0]).toBe('Ada Quill null');
    const book = decide(listed, 30, 'Ada Quill');
    const report = reportOf(book);
    expect(limits(withDecisions(book, rename(book, report, report.pupils[0], 'Adele'), 2000))[0]).toBe('Adele 30');
    expect(limits(withDecisions(book, move(report.pupils[0].tries, 'Bo')))).toEqual(['Bo null', 'Cy null']);
  });

  test('is in the legend and both CSV files', () => {
    const text = book => slowRuleText(reportOf(book).pupils, reportOf(book).slowAfter);
    expect(text(start)).toMatch(/^Slow is mostly over 6 seconds .* Slow is turned off in some activities\.$/);
    expect(text(decide(start, 'off'))).toBe('Slow is turned off.');
    const book = decide(decide(start, 4), 'off', 'Bo');
    expect(text(book)).toMatch(/over 4 seconds .* 1 pupil has a limit of their own\.$/);
    expect([...rowsByPupil(reportOf(book))].map(row => row.at(-1))).toEqual(['Slow after', 4, 'off', 4]);
    expect([...rowsByAnswer(reportOf(book))].slice(1).map(row => row.slice(-3, -1))).toEqual([
      [4, 'yes'],
      [8, 'no'],
      [null, null],
      [null, null],
      [8, 'no'],
      [16, 'no'],
    ]);
  });
});
