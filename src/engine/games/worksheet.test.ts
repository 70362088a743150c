import { expect, test } from 'vitest';
import { begin } from '../../../test/support/records';
import { quizGame, quizQuestions } from '..';
import { factIdOf } from '../questions/fact-set';
import { readSheets } from './worksheet';
import { SHEET_SETTINGS } from './worksheet-settings';
import { orderId, versionsOf } from './worksheet-versions';

const questionsFor = raw => quizQuestions(begin(quizGame, raw).session);
const sorted = questions => orderId(questions).split(',').sort();

test('a sheet takes every rule of the quiz that paper can follow', () => {
  const screenOnly = 'questionSeconds feedback answers locked teach adaptive remember slowAfter timeFactor'.split(' ');
  const wanted = Object.keys(quizGame.settings).filter(key => !screenOnly.includes(key));
  expect(Object.keys(SHEET_SETTINGS).slice(0, wanted.length)).toEqual(wanted);
});

test.each([
  {},
  { preset: 'tables-check' },
  { difficulty: 'hard', missing: 'mixed', questions: 40 },
  { tables: '7-9', factors: '11-99', operations: 'x' },
  { facts: '7x8, 8x7, 3/4 of 24, 57 ÷ 8 = ? r ?' },
  { facts: '7x8, 0.1+0.2, 7x8', order: 'listed', missing: 'operand' },
])('the sheet for %j has the quiz’s questions in the quiz’s order', raw => {
  const { session } = begin(quizGame, raw);
  const sheet = { heading: null, player: null, link: null, version: null, questions: quizQuestions(session) };
  expect(readSheets({ ...raw, seed: session.seed }, 'spare').value).toEqual([sheet]);
  expect(readSheets(raw, session.seed).value).toEqual([sheet]);
});

test('a bad list is refused with its line and cause', () => {
  expect(readSheets({ facts: '7x8\n5 ÷ 0' }, 'a').error).toMatchObject({ entry: { line: 2, fault: 'zero-divisor' } });
});

test('the versions of a list of fact families are numbered, and shuffled from end to end', () => {
  const facts = [3, 4, 5, 6].flatMap(n => [`7x${n}`, `${n}x7`]);
  const sheets = readSheets({ facts, order: 'listed', versions: 40 }, 'a').value;
  expect(sheets.map(({ version }) => version).slice(0, 3)).toEqual([1, 2, 3]);
  expect(new Set(sheets.map(({ questions }) => sorted(questions).join())).size).toBe(1);
  expect(new Set(sheets.map(({ questions }) => orderId(questions.slice(0, 1)))).size).toBe(8);
});

test('the versions of a short list go through all of it before any line comes again', () => {
  for (const { questions } of readSheets({ facts: '7x8, 8x7, 9+6', questions: 9, versions: 10 }, 'a').value) {
    expect([0, 3, 6].map(at => new Set(sorted(questions.slice(at, at + 3))).size)).toEqual([3, 3, 3]);
  }
});

test.each([
  [{ preset: 'tables-check' }, 25],
  [{ sums: '10', operations: '+', missing: 'operand', questions: 13 }, 6],
  [{ facts: '7x8 6x7 9x9', questions: 100 }, 3],
])('40 versions of %j have the same questions in different orders, and keep the rule on repeats', (raw, size) => {
  const questions = questionsFor(raw);
  const versions = versionsOf(questions, 'week-3', 40);
  expect([versions[0], new Set(versions.map(orderId)).size]).toEqual([questions, 40]);
  for (const version of versions) {
    const ids = version.map(({ fact }) => factIdOf(fact));
    expect([sorted(version), new Set(ids.slice(0, size)).size]).toEqual([sorted(questions), size]);
    expect(ids.filter((id, i) => id === ids[i - 1])).toEqual([]);
  }
});

test('asking for more versions leaves the first ones as they were', () => {
  const questions = questionsFor({ questions: 3 });
  expect(versionsOf(questions, 'a', 40).slice(0, 5)).toEqual(versionsOf(questions, 'a', 5));
});
