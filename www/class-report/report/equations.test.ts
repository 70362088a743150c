import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readMemory, readResultCode, readSession, writeResultCode } from '../../../src/engine';
import { writeClassFile } from '../../../src/storage/class/class-file';
import { addInTurn, givenFile } from '../../../test/support/class-files';
import { bookOf, listQuizOf, year6Class } from '../../../test/support/class-records';
import { rowsByAnswer, rowsByPupil } from './csv-rows';
import { questionsOf } from './questions';
import { reportOf } from './report';
import { csvPieces, DIALECTS } from './spreadsheet';
import { sayPlainForm, writeQuestion, writeSkill } from './wording';

const fixture = name => readFileSync(`test/fixtures/${name}.json`, 'utf8');
const column = ([header, ...rows], ...names) => rows.map(row => names.map(name => row[header.indexOf(name)]));
const CLASS = year6Class();

test('a pupil’s weak equations are written as they were asked', () => {
  const { weaknesses } = reportOf(bookOf([listQuizOf('Bo', '-++-+-~+-++++++')])).pupils[0];
  expect(weaknesses.map(writeSkill)).toEqual(['3.4 × 10', '1/5 + 2/5', '57 ÷ 8 = ? r ?', '3/4 = ?/12', '3/4 of 24']);
});

test('each line of a list is a question of its own, with its commonest wrong answers', () => {
  const questions = questionsOf(reportOf(bookOf(CLASS)).activities[0]);
  const byText = Object.fromEntries(
    questions.map(({ question, correct, wrong }) => [writeQuestion(question), [correct, ...wrong]]),
  );
  expect(Object.keys(byText)[0]).toBe('3 − 8');
  expect(byText).toMatchObject({
    '1/5 + 2/5': [2, ['3/10', 2]],
    '57 ÷ 8 = ? r ?': [2, ['7 r 2', 2]],
    '7 × 8': [3, ['54', 1]],
    '8 × 7': [3, ['63', 1]],
    '3 + ? = 10': [3, ['13', 1]],
    '? + 7 = 10': [3, ['17', 1]],
  });
});

describe('the CSV files', () => {
  const report = reportOf(bookOf(CLASS));

  test('have numbers as numbers, and fractions in words', () => {
    const rows = [...rowsByAnswer(reportOf(bookOf([CLASS[0]])))];
    expect(column(rows, 'Question', 'Right answer', 'Given', 'Score').slice(0, 10)).toEqual([
      ['3.4 times 10', 34, 34, 1],
      ['0.3 plus 0.4', 0.7, 0.7, 1],
      ['3 minus 8', -5, -5, 1],
      ['1 fifth plus 2 fifths', '3 fifths', '6 tenths', 1],
      ['3 quarters plus 1 half', '5 quarters', '1 and 1 quarter', 1],
      ['57 divided by 8 equals what remainder what', '7 r 1', '7 r 1', 1],
      ['3 quarters of 24', 18, 18, 1],
      ['(2 plus 3) times 4', 20, 20, 1],
      ['3 quarters equals what over 12', 9, 9, 1],
      ['250000 plus 50000', 300000, 300000, 1],
    ]);
  });

  test.each(Object.keys(DIALECTS))('have nothing that a spreadsheet would change, in the dialect %s', name => {
    const csv = [rowsByPupil, rowsByAnswer].flatMap(rows => [...csvPieces(rows(report), DIALECTS[name], 'fr')]);
    expect(csv.map(({ text }) => text).join('')).not.toContain("'");
  });

  test('keep an equation that this release cannot read', () => {
    expect(sayPlainForm('count 7 ∑ = ?')).toBe('count 7 ∑ = ?');
  });
});

test('files, codes and a class file give one report', async () => {
  const files = CLASS.map(session => givenFile(JSON.stringify(session)));
  const codes = givenFile(writeResultCode(CLASS), 'codes.txt');
  const [fromFiles, fromCodes, fromBoth] = await Promise.all([
    addInTurn(files),
    addInTurn(codes),
    addInTurn(codes, files),
  ]);
  const reopened = await addInTurn(givenFile(writeClassFile(fromBoth.book)));
  for (const other of [fromCodes, fromBoth]) expect([...rowsByAnswer(other)]).toEqual([...rowsByAnswer(fromFiles)]);
  expect(reopened.messages).toEqual([]);
});

describe('stored samples with equations open', () => {
  const TYPED = ['34', '0.07', '−5', '6/10', '1 1/4', '7 r 2'];
  const answersIn = ({ attempts }) => attempts.map(({ typed, correct }) => [typed, correct]);
  const expected = TYPED.map((typed, i) => [typed, i !== 1 && i !== 5]);

  test('a record', () => {
    expect(answersIn(readSession(fixture('session-v1-equations')).value)).toEqual(expected);
  });

  test('a result code', () => {
    const [session] = readResultCode(JSON.parse(fixture('result-code-v2-equations')).code).value;
    expect(answersIn(session)).toEqual(expected);
    expect(session.attempts[5]).toMatchObject({ text: '57 ÷ 8 = ? r ?', answer: '7 r 1' });
  });

  test('a memory', () => {
    const memory = fixture('memory-v1-equations');
    expect(readMemory(memory).value).toEqual(JSON.parse(memory));
  });
});
