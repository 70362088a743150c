import { describe, expect, test } from 'vitest';
import { bondGame, writeResultCode } from '../../../src/engine';
import { addInTurn, givenFile } from '../../../test/support/class-files';
import { asText, ATTEMPTS, moodleRows } from '../../../test/support/moodle-exports';
import { asXlsx } from '../../../test/support/office-files';
import { recordOf } from '../../../test/support/records';

const [, NOE, KIT] = ATTEMPTS;
const read = async rows => {
  const { book, messages } = await addInTurn(givenFile(asText(rows), 'report.txt'));
  return {
    results: [...book.results.values()],
    causes: messages.filter(({ isAdvice }) => !isAdvice).map(({ text }) => text),
  };
};

/** The rows with headings that no word list has. */
const foreign = ([headings, ...rows]) => [
  headings.map((heading, x) =>
    x === 6 ? heading : [...heading.replace(/ \d+$/, '')].reverse().join('') + (/ \d+$/.exec(heading) ?? ''),
  ),
  ...rows,
];
const inserted = (rows, at, cells) => rows.map((row, y) => [...row.slice(0, at), cells[y], ...row.slice(at)]);
const moved = (rows, from, to) =>
  inserted(
    rows.map(row => row.filter((_, x) => x !== from)),
    to,
    rows.map(row => row[from]),
  );

const ADDED = [
  ['Notes', '', 'Needs help', '', 'Much better'],
  ['Notes', '', '', '', ''],
  ['Class', '4B', '4B', '4C', '4C'],
  ['Group', '', 'Oak Class', 'Oak Class', 'Oak Class'],
  ['Year', '', 4, 4, 4],
  ['Test 1', '', 12, 17, 17],
  ['Born', '', '03/02/2018', '14/11/2017', '14/11/2017'],
];

describe.each([
  ['the Interactions report', moodleRows()],
  ['the Basic report', moodleRows({ title: null })],
  ['the Interactions report in another language', foreign(moodleRows())],
  ['the Basic report in another language', foreign(moodleRows({ title: null }))],
])('%s reads the same', (_, rows) => {
  const places = [...Array(Math.min(rows[0].length + 1, 13)).keys()];

  test.each(ADDED)('with the column %s of %j and %j added anywhere', async (...cells) => {
    const expected = await read(rows);
    expect(expected.results.map(({ mark }) => mark)).toEqual([75, 33.33, 100]);
    for (const at of places) expect(await read(inserted(rows, at, cells)), `at ${at}`).toEqual(expected);
  });

  test('with one of Moodle’s own columns moved anywhere', async () => {
    const timed = rows.map((row, y) =>
      row.map((cell, x) => (y > 0 && x === 4 ? cell.replace('2 March', '3 March') : cell)),
    );
    const expected = await read(timed);
    for (const from of places.slice(0, Math.min(rows[0].length, 7)))
      for (const to of places.slice(0, -1))
        expect(await read(moved(timed, from, to)), `${from} to ${to}`).toEqual(expected);
  });
});

test.each([
  ['First name', 'Last name', false],
  ['Name', 'Vorname', true],
  ['Jina', 'Ukoo', false],
])('names under %s and %s are put together', async (left, right, isSurnameFirst) => {
  const rows = moodleRows({ attempts: [NOE, { ...KIT, name: 'Kit Reyes' }] });
  const halves = name => (isSurnameFirst ? name.split(' ').reverse() : name.split(' '));
  const split = rows.map(([name, ...rest], y) => [...(y > 0 ? halves(name) : [left, right]), ...rest]);
  expect(await read(split)).toEqual(await read(rows));
});

test('namesakes keep their numbers when a column is added before the addresses', async () => {
  const rows = moodleRows({ attempts: [NOE, { ...KIT, name: NOE.name }] });
  expect(await read(inserted(rows, 1, ['Class', '4A', '4B']))).toEqual(await read(rows));
});

test('where Score counts finished parts, the mark is the activity’s own, beside any notes', async () => {
  const rows = moodleRows().map((row, y) => row.map((cell, x) => (y > 1 && x === 5 ? 1 : cell)));
  for (const each of [rows, foreign(rows), inserted(rows, 6, ADDED[0]), inserted(rows, 6, ADDED[5])])
    expect((await read(each)).results).toEqual((await read(moodleRows())).results);
});

test.each([
  [
    'two columns could be the marks',
    inserted(foreign(moodleRows({ title: null, attempts: [NOE, KIT] })), 5, ['Homework', 12, 17]),
    /the marks could be under “.Homework.” or “.erocS.”/,
  ],
  [
    'two could be the names',
    inserted(foreign(moodleRows({ attempts: [NOE, KIT] })), 1, ['Mzazi', 'Jo Arcy', 'Wen Reyes']).map(row =>
      row.filter((_, x) => x !== 2),
    ),
    /the names could be under/,
  ],
  ['the marks were deleted', moodleRows({ title: null }).map(row => row.slice(0, 5)), /it has no marks/],
])('a report is refused when %s', async (_, rows, cause) =>
  expect(await read(rows)).toEqual({ results: [], causes: [expect.stringMatching(cause)] }),
);

test('a form’s answers, with a number, a start and an end, are no report', async () => {
  const code = writeResultCode([recordOf(bondGame, { id: 'one', player: 'Ada' }, '++')]);
  const rows = [
    ['ID', 'Start time', 'Completion time', 'Email', 'Name', 'Week', 'Total points', 'Your code'],
    [1, '3/2/26 9:05:10', '3/2/26 9:06:00', 'ada@example.invalid', 'Ada', 1, 0, code],
  ];
  expect((await addInTurn(givenFile(asXlsx(rows)))).tries).toMatchObject([{ result: { kind: 'played' } }]);
});

test('dates that a spreadsheet saved without their times are reported, and the marks are read', async () => {
  const rows = moodleRows().map((row, y) =>
    row.map((cell, x) => (y > 1 && (x === 3 || x === 4) ? '25/03/2026' : cell)),
  );
  const { tries, messages } = await addInTurn(givenFile(asText(rows)));
  expect([tries.length, messages]).toMatchObject([3, [{ text: expect.stringContaining('dates could not be read') }]]);
});
