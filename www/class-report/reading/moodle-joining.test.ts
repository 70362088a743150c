import { describe, expect, test } from 'vitest';
import { entriesOf, withEntries } from '../../../src/storage/class/markbook';
import { addInTurn, givenFile } from '../../../test/support/class-files';
import { bookOf } from '../../../test/support/class-records';
import { asText, moodleRows } from '../../../test/support/moodle-exports';
import { reportOf } from '../report/report';
import { intakeOf, withLocalIds } from './intake';
import { loadFiles } from './load-files';

const row = (name, at, lastAt, mark) => ({
  name,
  email: `${name}@example.invalid`,
  attempt: 1,
  at,
  lastAt,
  mark,
  answers: 'multiply_7_8 56',
});
const basic = (name, ...attempts) => givenFile(asText(moodleRows({ title: null, attempts })), name);
const full = (title, ...attempts) => givenFile(asText(moodleRows({ title, attempts })), 'interactions.txt');
const orders = ([first, ...rest]) =>
  first
    ? orders(rest).flatMap(order =>
        [...order, first].map((_, at) => [...order.slice(0, at), first, ...order.slice(at)]),
      )
    : [[]];

/** Each activity's marks. */
const marksIn = ({ tries, activities }) => [
  activities.length,
  tries.map(({ result }) => `${result.account} ${result.mark}`).sort(),
];

const SEVENS = [row('Ada', '9:05', '9:10', 90), row('Bo', '9:06', '9:12', 80)];
const NINES = [row('Ada', '9:05', '9:20', 40), row('Bo', '9:14', '9:18', 60)];
const LATER = [row('Ada', '9:05', '15:00', 95), SEVENS[1], row('Cy', '14:00', '14:05', 70)];

describe('two activities that a pupil began in one minute stay apart, in any order', () => {
  test.each([
    ['with classmates', SEVENS, NINES],
    ['alone', [SEVENS[0]], [NINES[0]]],
    ['alone, and ended in one minute', [SEVENS[0]], [{ ...SEVENS[0], mark: 40 }]],
    ['alone, with a better mark in the second', [SEVENS[0]], [{ ...NINES[0], mark: 100 }]],
    [
      'with the same mark and end',
      SEVENS,
      [SEVENS[0], NINES[1]].map(each => (each.name === 'Bo' ? { ...each, at: '9:08' } : each)),
    ],
    ['when the whole class did', SEVENS, SEVENS.map(each => ({ ...each, mark: 50 }))],
  ])('%s', async (_, sevens, nines) => {
    const [a, b] = [
      basic('M4B sevens-20260302_1149-tab_separated.txt', ...sevens),
      basic('M4B nines-20260302_1150-tab_separated.txt', ...nines),
    ];
    const marks = [...sevens, ...nines].map(({ name, mark }) => `${name} ${mark}`).sort();
    for (const files of [[a, b], [b, a, b, a], [[a, b]]])
      expect(marksIn(await addInTurn(...files))).toEqual([2, marks]);
  });

  test('while each joins its own Interactions report and later export', async () => {
    const files = [
      basic('a.txt', ...SEVENS),
      basic('b.txt', ...NINES),
      full('Nines', ...NINES),
      basic('renamed.txt', ...LATER),
    ];
    for (const order of orders(files))
      expect(marksIn(await addInTurn(...order))).toEqual([2, ['Ada 40', 'Ada 95', 'Bo 60', 'Bo 80', 'Cy 70']]);
  });

  test('on two devices that join back and forth', async () => {
    const join = (book, other) => withEntries(book, withLocalIds(book, entriesOf(other)));
    const [{ book: a }, { book: b }] = [
      await addInTurn(basic('a.txt', ...SEVENS)),
      await addInTurn(basic('b.txt', ...NINES)),
    ];
    const [here, there] = [join(a, b), join(b, join(a, b))];
    for (const book of [here, there, join(here, there), join(there, here)])
      expect(marksIn(reportOf(book))).toEqual([2, ['Ada 40', 'Ada 90', 'Bo 60', 'Bo 80']]);
  });
});

describe('the exports of one activity join, in any order', () => {
  test.each([
    [
      'Basic, Interactions and a renamed later one',
      [basic('a.txt', ...SEVENS), full('Sevens', ...SEVENS), basic('z.txt', ...LATER)],
      ['Ada 95', 'Bo 80', 'Cy 70'],
    ],
    [
      'each group’s and the class’s',
      [basic('a.txt', LATER[0]), basic('a.txt', LATER[1]), full('Sevens', ...LATER)],
      ['Ada 95', 'Bo 80', 'Cy 70'],
    ],
    ['one pupil’s, carried on', [basic('a.txt', SEVENS[0]), basic('z.txt', LATER[0])], ['Ada 95']],
    [
      'a Basic one that counts finished parts',
      [basic('a.txt', ...SEVENS.map(each => ({ ...each, mark: 1 }))), full('Sevens', ...SEVENS)],
      ['Ada 90', 'Bo 80'],
    ],
  ])('%s', async (_, files, marks) => {
    for (const order of orders(files)) expect(marksIn(await addInTurn(...order))).toEqual([1, marks]);
  });
});

test('the teacher is told when no row shows whether two reports are of one activity', async () => {
  const said = async (...rows) =>
    (await addInTurn(basic('a.txt', SEVENS[0]), basic('b.txt', ...rows))).messages.at(-1).text;
  expect(await said(NINES[0])).toMatch(/same minute, and count as two activities/);
  expect(await said(LATER[0])).toMatch(/same minute, and count as one activity/);
  expect(await said(SEVENS[0])).not.toMatch(/same minute/);
});

describe('a row that an earlier release stored keeps its id', () => {
  const released = (start, more) => {
    const id = `moodle ${start} 1 ada`;
    const times = { startedAt: start, lastAt: start };
    return {
      kind: 'moodle',
      id,
      activity: id,
      account: 'Ada',
      title: 'a',
      isTitled: false,
      ...times,
      mark: 90,
      answers: [],
      ...more,
    };
  };

  test.each([
    ['from a Basic report', '2 March 2026', released('2026-03-02T09:05'), '2026-03-02T09:05'],
    [
      'with a column of notes for its title',
      '2 March 2026',
      released('2026-03-02T09:05', { title: 'Notes', isTitled: true, mark: null }),
      '2026-03-02T09:05',
    ],
    [
      'with a Croatian October read as November',
      'utorak, 20. listopada 2026.',
      released('2026-11-20T09:05'),
      '2026-10-20T09:05',
    ],
  ])('%s', async (_, day, stored, startedAt) => {
    const book = withEntries(bookOf([]), { results: [stored] });
    const file = givenFile(asText(moodleRows({ day, attempts: [row('Ada', '9:05', '9:05', 90)] })));
    const after = withEntries(book, intakeOf(book, await loadFiles([file])));
    expect([...after.results.values()]).toMatchObject([{ id: stored.id, mark: 90, startedAt }]);
    expect(after.results.get(stored.id)).not.toHaveProperty('releasedId');
  });
});
