import { parse } from 'papaparse';
import { describe, expect, test } from 'vitest';
import { bondGame, raceGame } from '../../../src/engine';
import { bookOf, drillOf, exampleClass, trickOf } from '../../../test/support/class-records';
import { recordOf } from '../../../test/support/records';
import { rowsByAnswer, rowsByPupil } from './csv-rows';
import { reportOf } from './report';
import { csvPieces, dialectFor, DIALECTS } from './spreadsheet';

const toCsv = (...table) => [...csvPieces(...table)].map(({ text }) => text).join('');
const cell = (value, lang = 'en') => parse(toCsv([[value]], DIALECTS.comma, lang), { delimiter: ',' }).data[0][0];
const asObjects = ([header, ...rows]) => rows.map(row => Object.fromEntries(header.map((name, i) => [name, row[i]])));

test.each([
  ['comma', '\ufeffZoë,66.7,-3,,"a, ""b"""\r\n'],
  ['semicolon', '\ufeffZoë;"66,7";-3;;"a, ""b"""\r\n'],
  ['semicolon-point', '\ufeffZoë;66.7;-3;;"a, ""b"""\r\n'],
])('the dialect %s', (name, csv) => {
  expect(toCsv([['Zoë', 66.7, -3, null, 'a, "b"']], DIALECTS[name], 'en')).toBe(csv);
});

test.each([
  ['comma', ['en', 'en-GB', 'es-MX', 'hi', 'ja', 'zh-CN']],
  ['semicolon', ['de', 'es-ES', 'fr', 'it', 'pl', 'pt-BR', 'uk']],
  ['semicolon-point', ['de-CH', 'ar-EG']],
])('%s is the default for %j', (name, languages) => {
  expect(languages.map(dialectFor)).toEqual(languages.map(() => name));
});

describe('text stays text', () => {
  const formulas = ['=1+1', '+Ada', '-Ada', '@Ada', ' =A1', '\tAda', '＝A1', '=A1\nB', '#N/A', 'TRUE'];
  const numbers = ['7-3', '3/5', '7 - 3', '007', '1e5', '12:30', '3 pm', '50%', 'May 5', '3-Sept', '3月5日', '７－３'];
  test.each([...formulas, ...numbers])('%j gets an apostrophe', text => expect(cell(text)).toBe(`'${text}`));

  test("so do the months of the teacher's language", () => expect(cell('3. Okt', 'de')).toBe("'3. Okt"));

  test.each(['Zoë', 'May', 'week-3', 'Anne-Marie', 'Maya 2', '7 minus 3', 'a "b",\nc'])('%j is left alone', text =>
    expect(cell(text)).toBe(text),
  );
});

describe('by pupil', () => {
  const rows = [...rowsByPupil(reportOf(bookOf(exampleClass())))];

  test('has one header, then one full row for each pupil, those who need help first', () => {
    expect(rows.map(row => row[0])).toEqual(['Pupil', 'Chloé', 'Amir', 'Ben', 'Dev', 'Eli', 'Zoë']);
    expect(new Set(rows.map(row => row.length))).toEqual(new Set([new Set(rows[0]).size]));
  });

  test('keeps score and maximum apart, and leaves an activity that was not played empty', () => {
    expect(asObjects(rows)[0]).toMatchObject({
      'Needs help': 'yes',
      Score: 7,
      Maximum: 12,
      'Right %': 58.3,
      'Activity 1 (MathMatic: 20 points · tables 7, 8 · seed week-3) mark %': 20.4,
      'Activity 1 score': 7,
      'Activity 1 maximum': 20,
      'Activity 1 answered': 12,
      'Activity 1 ending': 'unfinished',
      'Activity 3 score': null,
    });
  });
});

describe('by answer', () => {
  const race = recordOf(raceGame, { id: 'a', player: 'Ada', operations: '-', timeFactor: 2 }, '+-');
  const bonds = { ...recordOf(bondGame, { id: 'b', player: 'Ada' }, '~'), earlier: { answered: 5, correct: 5 } };
  const trick = trickOf({ id: 't', player: 'Ada' });
  const rows = [...rowsByAnswer(reportOf(bookOf([race, drillOf(race), bonds, trick])))];

  test('has a full row for each answer of every game, and none for a drill', () => {
    const { operands, expected, given } = race.attempts[1];
    expect(asObjects(rows)).toMatchObject([
      { Pupil: 'Ada', Number: 1, Round: 1, Score: 1, Maximum: 1, Seconds: 1.5, 'Extra time': '2× time' },
      { Question: operands.join(' minus '), 'Right answer': expected, Given: given, Score: 0, Maximum: 1 },
      { Number: 6, Question: `Make ${bonds.attempts[0].expected}`, Seconds: 7, 'Extra time': '' },
      { Given: trick.attempts[0].given, Score: null, Maximum: null },
    ]);
    expect(new Set(rows.map(row => row.length)).size).toBe(1);
  });

  test('needs no apostrophe in any cell of its own', () => {
    expect(toCsv(rows, DIALECTS.semicolon, 'de')).not.toContain("'");
  });
});

test('the columns of the first release keep their places, and later ones come after them', () => {
  const lateAtNight = new Date(2026, 2, 2, 23, 50).toISOString();
  const report = reportOf(
    bookOf([{ ...recordOf(bondGame, { player: 'Ada', startedAt: lateAtNight }, '+'), title: 'Bonds' }]),
  );
  const [byPupil, byAnswer] = [rowsByPupil, rowsByAnswer].map(rows =>
    toCsv(rows(report), DIALECTS.comma, 'en').trim().split('\r\n'),
  );
  expect(byPupil[0].replace(/Activity 1 (\(.*\) )?/g, '')).toBe(
    'Pupil,Needs help,Games,Score,Maximum,Right %,Average mark %,Practise next,mark %,score,maximum,answered,ending,tries,extra time,Last played,Recent right %,Trend,date,Slow after',
  );
  expect(byPupil[1]).toMatch(/,2026-03-02,100,,2026-03-02,6$/);
  expect(byAnswer[0]).toBe(
    'Pupil,Activity,Settings,Seed,Try,Started,Extra time,Number,Round,Question,Fact,Right answer,Given,Score,Maximum,Seconds,Local date,Title,Slow after,Slow,Topic',
  );
  expect(byAnswer[1]).toMatch(/,1\.5,2026-03-02,Bonds,12,no,$/);
});

test.each(Object.keys(DIALECTS))('in the dialect %s, no cell has a bare sign that LibreOffice splits at', name => {
  expect(toCsv([['Quill, Ada', 'a;b', 'a\tb']], DIALECTS[name], 'en')).toBe(
    `\ufeff${['"Quill, Ada"', '"a;b"', '"a\tb"'].join(DIALECTS[name].separator)}\r\n`,
  );
});

test('a listed pupil with no result has a row, which claims nothing about them', () => {
  const rows = [...rowsByPupil(reportOf(bookOf(exampleClass(), { list: 'Fay\nAmir' })))];
  expect(rows.at(-1)).toHaveLength(rows[0].length);
  expect(asObjects(rows).at(-1)).toMatchObject({
    Pupil: 'Fay',
    'Needs help': null,
    Games: 0,
    'Right %': null,
    'Last played': null,
  });
});

test('a long file comes in pieces that end on whole rows', () => {
  const rows = Array.from({ length: 25_000 }, (_, i) => ['Ada', i]);
  const pieces = [...csvPieces(rows, DIALECTS.comma, 'en')];
  expect(pieces.map(piece => piece.rows)).toEqual([0, 10_000, 10_000, 5000]);
  expect(pieces.map(({ text }) => text).join('')).toBe(`\ufeff${rows.map(row => `${row}\r\n`).join('')}`);
});
