import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addInTurn, givenFile } from '../../../test/support/class-files';
import { asText, ATTEMPTS, moodleRows } from '../../../test/support/moodle-exports';
import { writeClassFile } from '../../../src/storage/class/class-file';
import { rowsByAnswer, rowsByPupil } from '../report/csv-rows';
import { stateOf } from '../report/fact-counts';
import { readMoodleDate } from './moodle-date';

const exported = (options, name = 'report.txt') => givenFile(asText(moodleRows(options)), name);
const triesIn = ({ pupils }) =>
  pupils
    .flatMap(({ name, tries }) =>
      tries.map(({ correct, answered, mark }) => `${name}: ${correct}/${answered} ${Math.round(mark * 100)}`),
    )
    .sort();
const FULL = ['Kit Reyes, Jr: 1/3 33', 'Kit Reyes, Jr: 2/2 100', "Noé D'Arcy: 3/4 75"];
const MARKS_ONLY = FULL.map(line => line.replace(/\d\/\d/, '0/0')).sort();
const [, NOE, KIT] = ATTEMPTS;

describe('each row is one try', () => {
  const rows = moodleRows();
  const german = rows.map((row, y) =>
    row.map(cell =>
      y > 0
        ? `${cell}`.replace('March', 'März').replace('33.33', '33,33')
        : cell.replace(/^[A-Za-z ]+?( \d)?$/, 'Spalte$1'),
    ),
  );
  test.each([
    ['with every box ticked', asText(rows)],
    ['with the question and the response', asText(moodleRows({ ticked: ['Question', 'Response'] }))],
    ['with the question and the result', asText(moodleRows({ ticked: ['Question', 'Result'] }))],
    ['with weekdays in its dates', asText(moodleRows({ day: 'Monday, 2 March 2026' }))],
    ['in German', asText(german)],
    [
      'with more identity fields',
      asText(rows.map(([name, ...rest], y) => [name, y ? 4000 + rest[0].length : 'ID number', ...rest])),
    ],
    ['with no identity field', asText(rows.map(([name, , ...rest]) => [name, ...rest]))],
    ['with the score out of 100', asText(rows).replace('75\t75', '1\t75/100')],
    [
      'saved again as CSV, under a title',
      `Class 4B\r\n\r\n${rows.map(row => row.map(cell => `"${cell}"`).join(';')).join('\r\n')}`,
    ],
    [
      'with mixed line ends, and numbers as a spreadsheet may write them',
      asText(rows).replace('\n', '\r\n').replace('\t56\t', '\t5.6E+01\t').replaceAll('33.33', '33.329999999999998'),
    ],
    ['as UTF-16', Buffer.from(`\ufeff${asText(rows)}`, 'utf16le')],
  ])('%s', async (_, content) => {
    const added = await addInTurn(givenFile(content));
    expect([triesIn(added), added.messages, added.activities.length]).toEqual([FULL, [], 1]);
  });

  test('in the CSVs too, with no time and no email address anywhere', async () => {
    const added = await addInTurn(exported({}, 'tam@example.invalid.txt'));
    const [header, ...answers] = rowsByAnswer(added);
    const cells = (row, ...names) => names.map(name => row[header.indexOf(name)]);
    expect(answers.map(row => cells(row, 'Try', 'Question', 'Given', 'Score', 'Seconds')).slice(2, 5)).toEqual([
      [1, '7 times 2', 14, 1, null],
      [2, '8 times 7', 56, 1, null],
      [2, '8 times 8', 64, 1, null],
    ]);
    expect([...rowsByPupil(added)][1].slice(8, 14)).toEqual([100, 2, null, 2, '', 2]);
    expect(writeClassFile(added.book)).not.toMatch(/@|example/);
  });

  test('whose right answers are neither slow nor fluent', async () => {
    const { factCounts, weaknesses } = (await addInTurn(exported())).pupils.find(({ name }) => name === NOE.name);
    expect([...factCounts.values()].map(stateOf)).toEqual(['right', 'missed', 'right', 'right']);
    expect(weaknesses.map(({ id }) => id)).toEqual(['multiply_6_8']);
  });
});

test.each([
  ['the default', { ticked: ['Response'] }, /tick “Summary of question”/],
  ['one whose only numbers are the right answers', { ticked: ['Question', 'Right answer'] }, /“Summary of responses”/],
  ['the Basic report', { title: null }, /Interactions report, tick “Summary of question”/],
  ['that of SCORM 2004', { attempts: ATTEMPTS.map(each => ({ ...each, answers: '' })) }, /only for SCORM 1\.2/],
])('an export without facts, such as %s, gives the marks and says what to do', async (_, options, advice) => {
  const added = await addInTurn(exported(options));
  expect(triesIn(added)).toEqual(MARKS_ONLY);
  expect(added.messages).toEqual([{ file: 'report.txt', text: expect.stringMatching(advice), isAdvice: true }]);
});

describe('a later export', () => {
  const carriedOn = { ...NOE, lastAt: '3:00 PM', mark: 80, answers: `${NOE.answers}, multiply_7_7 49` };
  const later = () =>
    exported({
      attempts: [carriedOn, ...ATTEMPTS.slice(2), { ...NOE, name: 'Ola', email: 'o@example.invalid', at: '8:00 AM' }],
    });

  test.each([[[exported, later]], [[later, exported]]])('replaces its rows, in either order (%#)', async files => {
    const added = await addInTurn(...files.map(make => make()));
    expect(triesIn(added)).toEqual([...FULL.slice(0, 2), "Noé D'Arcy: 4/5 80", 'Ola: 3/4 75']);
    expect(added.activities).toHaveLength(1);
  });

  test('with fewer boxes ticked takes away no fact and no title', async () => {
    const added = await addInTurn(
      exported({ title: null }),
      exported(),
      exported({ ticked: ['Response'] }),
      exported({ title: null }),
    );
    expect([triesIn(added), added.activities.map(({ title }) => title)]).toEqual([FULL, ['Sevens and eights']]);
  });

  test.each([
    ['the same package, set again next week', { day: '9 March 2026' }],
    ['another activity, begun in the same minute', { title: 'Nines' }],
  ])('of %s replaces nothing', async (_, options) => {
    const added = await addInTurn(exported(), exported(options), exported(options));
    expect([triesIn(added).length, added.activities.length]).toEqual([6, 2]);
  });
});

test('two people with one name are two pupils, and the teacher is told', async () => {
  const added = await addInTurn(exported({ attempts: [NOE, { ...KIT, name: NOE.name }] }));
  expect(triesIn(added)).toEqual(["Noé D'Arcy (2): 3/4 75", "Noé D'Arcy: 1/3 33"]);
  expect(added.messages).toMatchObject([{ text: expect.stringContaining('Two people have one name') }]);
});

test('a game without facts gives no mark to average', async () => {
  const { pupils } = await addInTurn(
    exported({ ticked: ['Question', 'Response'], attempts: [{ ...NOE, mark: 0, answers: 'trick_easy 14' }] }),
  );
  expect(pupils).toMatchObject([{ games: 1, help: null, marked: [] }]);
});

describe('the 100 that the trick gives a gradebook', () => {
  const attempts = [{ ...NOE, mark: 100, answers: 'trick_easy 14' }];

  test('enters no average when the export names the game', async () => {
    const added = await addInTurn(exported({ ticked: ['Response'], title: 'Mystery Number', attempts }));
    expect([added.pupils[0].marked, added.messages]).toEqual([[], []]);
  });

  test('is pointed out when nothing shows the game, and stays out once an export has shown it', async () => {
    const [bare, full] = [['Response'], ['Question']].map(ticked => () => exported({ ticked, attempts }));
    expect((await addInTurn(bare())).messages.map(({ text }) => text).join()).toMatch(
      /Every mark in this export is 100/,
    );
    expect((await addInTurn(bare(), full(), bare())).pupils[0].marked).toEqual([]);
  });
});

test('a report that nobody has started, a bad row, answer or date, and missing names are each named', async () => {
  const said = async options => (await addInTurn(exported(options))).messages.map(({ text }) => text).join();
  expect(await said({ attempts: ATTEMPTS.slice(0, 1) })).toMatch(/Nobody/);
  expect(await said({ attempts: [NOE, { ...KIT, attempt: 'x' }] })).toMatch(/row for Kit Reyes, Jr/);
  expect(
    await said({ ticked: ['Question', 'Response'], attempts: [{ ...NOE, answers: `${NOE.answers}, multiply_7_7 ?` }] }),
  ).toMatch(/Some answers of Noé/);
  expect(await said({ attempts: [{ ...NOE, name: '' }] })).toMatch(/no names/);
  expect(await said({ day: '02/03/2026' })).toMatch(/dates could not be read/);
});

test.each([
  'Friday, 25 December 2026, 1:05 PM',
  'December 25, 2026, 1:05\u202fpm',
  'Freitag, 25. Dezember 2026, 13:05',
  'viernes, 25 de diciembre de 2026, 13:05',
  'vendredi 25 décembre 2026, 13:05',
  'piątek, 25 grudnia 2026, 13:05',
  'пʼятниця, 25 грудня 2026, 13:05',
  'الجمعة، ٢٥ ديسمبر ٢٠٢٦، 1:05 م',
  '2026年 12月 25日(金曜日) 13:05',
  'perjantai, 25. joulukuuta 2026, 13.05',
  '25 Dec 2026 13:05',
  '25/12/2026 13:05',
  '2026-12-25T13:05:00',
  '46381.545138',
])('the date %s is read', text => expect(readMoodleDate(text)).toBe('2026-12-25T13:05'));

test('midnight, noon and a Tuesday in Spanish are read', () => {
  const texts = ['3 March 2026, 12:05 AM', '3 March 2026, 12:05 PM', 'mar, 3 de febrero de 2026, 9:00'];
  expect(texts.map(text => readMoodleDate(text))).toEqual(['2026-03-03T00:05', '2026-03-03T12:05', '2026-02-03T09:00']);
});

describe('a month’s name that two languages share', () => {
  const added = (rows = moodleRows({ attempts: [NOE], day: '20. listopada 2026.' })) =>
    addInTurn(givenFile(asText(rows)));
  const lastOf = ({ book }) => [...book.results.values()][0].lastAt.slice(0, 10);

  test.each([
    ['utorak, 20. listopada 2026., 9:05', '2026-10-20'],
    ['utorak, 20. listopad 2026, 9:05', '2026-10-20'],
    ['piątek, 20 listopada 2026, 9:05', '2026-11-20'],
    ['pátek, 20. listopad 2026, 9:05', '2026-11-20'],
    ['20 Meán Fómhair 2026, 9:05', '2026-09-20'],
    ['20 Deireadh Fómhair 2026, 9:05', '2026-10-20'],
    ['20 मई 2026, 9:05', '2026-05-20'],
  ])('is read by the words beside it in %s', (text, day) => expect(readMoodleDate(text)).toBe(`${day}T09:05`));

  test.each([
    ['Pokušaj', '2026-10-20'],
    ['Próba', '2026-11-20'],
  ])('is read by the heading %s', async (heading, day) => {
    const rows = moodleRows({ attempts: [NOE], day: '20. listopada 2026.' });
    rows[0][2] = heading;
    expect(lastOf(await added(rows))).toBe(day);
  });

  test('is read by another date of the export', async () => {
    const rows = moodleRows({ attempts: [NOE], day: '20. listopada 2026.' });
    rows[1][3] = '28. rujna 2026., 9:05';
    expect(lastOf(await added(rows))).toBe('2026-10-20');
  });

  test('is reported when nothing shows the language', async () => {
    const report = await added();
    expect([lastOf(report), report.messages[0].text]).toEqual(['', expect.stringContaining('dates could not be read')]);
  });
});

test('a report with any cells changed gives tries or a cause, and never throws', async () => {
  const edit = fc.tuple(
    fc.nat(4),
    fc.nat(22),
    fc.oneof(fc.constantFrom('', '-', '1', '0', 'wrong', '46000', 'a@b.c', '99 May 2026, 9:99'), fc.string()),
  );
  const property = fc.asyncProperty(fc.array(edit, { maxLength: 30 }), fc.nat(23), async (edits, width) => {
    const rows = moodleRows().map(row => row.slice(0, 23 - width));
    for (const [y, x, text] of edits) rows[y][x] = text;
    const added = await addInTurn(givenFile(asText(rows.map(row => Array.from(row, cell => cell ?? '')))));
    expect([...rowsByAnswer(added)].length + added.pupils.length + added.messages.length).toBeGreaterThan(1);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
