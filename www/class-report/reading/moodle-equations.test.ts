import { expect, test } from 'vitest';
import { readQuestion } from '../../../src/engine';
import { interactionId } from '../../../src/engine/questions/interaction-id';
import { readClassResult, writeClassFile } from '../../../src/storage/class/class-file';
import { addInTurn, givenFile } from '../../../test/support/class-files';
import { listQuizOf, YEAR_6 } from '../../../test/support/class-records';
import { asText, moodleRows } from '../../../test/support/moodle-exports';
import { asOds, asXlsx } from '../../../test/support/office-files';
import { answersOf } from '../report/tries';
import { writeSkill } from '../report/wording';
import { readMoodleAnswers } from './moodle-answers';

const idOf = question => interactionId(readQuestion(question).value);

const MARKS = '+-++++-+++';
const answers = [...MARKS].map(
  (mark, i) => `${idOf(YEAR_6[i][0])} ${YEAR_6[i][mark === '+' ? 1 : 2].replace('−', '-')}`,
);
const ATTEMPT = { name: 'Ada', email: '', attempt: 1, at: '9:05 AM', mark: 80, answers: answers.join(', ') };
const rowsWith = ticked => moodleRows({ attempts: [ATTEMPT], ticked });
const responsesIn = ({ tries }) => answersOf(tries[0]).map(({ typed, given }) => typed ?? given);
const marksIn = ({ tries }) =>
  answersOf(tries[0])
    .map(({ correct }) => (correct ? '+' : '-'))
    .join('');
const RESPONSES = [34, 0.07, -5, '6/10', '1 1/4', '7 r 1', 6, 20, 9, 300000];

test.each([
  ['as text', asText(rowsWith())],
  ['as XLSX', asXlsx(rowsWith())],
  ['as ODS', asOds(rowsWith())],
  ['without the result', asText(rowsWith(['Question', 'Response']))],
  ['without the question', asText(rowsWith(['Response', 'Right answer']))],
])('an export of equations is read %s', async (_, content) => {
  const added = await addInTurn(givenFile(content));
  expect([responsesIn(added), marksIn(added)]).toEqual([RESPONSES, MARKS]);
});

/** What is read from one response, without and with the result column. */
function read(question, response, result) {
  const headings = ['Question 0', 'Response 0', 'Result 0'];
  return [[], [result]].map(
    more =>
      readMoodleAnswers(
        headings,
        [
          [
            [idOf(question), response, ...more],
            ['add_1_1', '2', ...more],
          ],
        ],
        true,
      )[0][0]?.slice(1) ?? null,
  );
}

test.each([
  ['0.3+0.4', '0,7', [0.7, true]],
  ['3-8', "'-5", [-5, true]],
  ['1/5+2/5', "'3/5", [0.6, true, '3/5']],
  ['1/5+2/5', '0.6', [0.6, true]],
  ['3/4+1/2', '1.25', [1.25, true]],
  ['2/3+2/3', '1.3333333333333333', [4 / 3, true]],
  ['57/8 = ? r ?', '7 r 2', [7, false, '7 r 2']],
  ['57/8 = ? r ?', '7', [7, false]],
  ['250000-200000', '50000', [50000, true]],
  ['3-8', '', [null, false]],
])('%s with the response %j is marked', (question, response, answer) => {
  expect(read(question, response, answer[1] ? 'correct' : 'wrong')).toEqual([answer, answer]);
});

test.each([
  ...['05-Mar', '3-May', '03/05', '03/05/26', '3/5/2026', '2026-03-05', '46086', '03. Mai', '3月5日', '###'].map(
    cell => ['1/5+2/5', cell],
  ),
  ['1+0.5', '01.05.26'],
  ['25/8', '3125'],
  ['250000+50000', '300,000'],
  ['40x50', '2.000'],
  ['2/3+2/3', '1.33333333333333'],
  ['1+7/100', '1 4/57'],
  ['123456789012+1', '1.23457E+11'],
])('%s is not marked from %j, which a spreadsheet made, but from its result', (question, response) => {
  expect(read(question, response, 'correct')).toEqual([null, [null, true]]);
});

test('a column of right answers that became dates is not taken for the responses', () => {
  const cells = [
    [idOf('1/5+2/5'), '05-Mar'],
    [idOf('3-8'), '-5'],
  ];
  expect(readMoodleAnswers(['Frage 0', 'Richtig 0'], [cells], true)).toEqual([[null, null]]);
});

test('a copy with dates takes nothing from the export, in either order, and a class file keeps it all', async () => {
  const whole = asText(rowsWith());
  const files = [whole, whole.replace('6/10', '10-Jun').replace('3/5', '05-Mar')].map(text => givenFile(text));
  for (const order of [files, [...files].reverse()]) {
    const added = await addInTurn(...order);
    expect(responsesIn(added)).toEqual(RESPONSES);
    const [stored] = JSON.parse(writeClassFile(added.book)).results;
    expect(readClassResult(stored).value).toEqual(added.tries[0].result);
    expect(readClassResult({ ...stored, answers: [['', 1, true, '=1+1']] }).error.field).toBe('answers');
  }
});

test('a topic missed in Moodle is put right by a later game', async () => {
  const lines = [1, 2, 3, 4].map(n => [`${n}.3+0.4`, `${n}.7`]);
  const later = listQuizOf('Ada', '++++', { lines, startedAt: '2026-03-04T09:00:00.000Z' });
  const { pupils } = await addInTurn(givenFile(asText(rowsWith())), givenFile(JSON.stringify(later)));
  expect(pupils.map(({ weaknesses }) => weaknesses.map(writeSkill))).toEqual([['Fractions of a number']]);
});
