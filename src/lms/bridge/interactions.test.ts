import { expect, test } from 'vitest';
import { AWKWARD_WORDS, questionOf } from '../../../test/support/worded';
import { readQuestion } from '../../engine';
import { questionFromId } from '../../engine/questions/notation/question-from-id';
import { markAnswer } from '../../engine/record/sum-attempt';
import { DIALECTS } from './api/dialects';
import { writeInteractions } from './interactions';

/** The id, type, right answer, response and any description that one version is sent. */
function sent(version, question, typed) {
  const values = [];
  const dialect = DIALECTS.find(each => each.version === version);
  const lms = { dialect, get: () => '0', set: (name, value) => values.push([name, value]) };
  const attempt = markAnswer(question.fact ? question : readQuestion(question).value, typed, 1000);
  writeInteractions(lms, [{ game: 'math-quiz', attempt, at: 0, revision: 1 }]);
  return values.flatMap(([name, value]) => (/(id|type|pattern|response|description)$/.test(name) ? value : []));
}

test.each([
  ['0.3+0.4', '0.70', ['numeric', '0.7', '0.70'], ['numeric', '0.7[:]0.7', '0.70']],
  ['3-8', '−5', ['numeric', '-5', '-5'], ['numeric', '-5[:]-5', '-5']],
  ['3-8', null, ['numeric', '-5'], ['numeric', '-5[:]-5']],
  ['1/5+2/5', '6/10', ['fill-in', '3/5', '6/10'], ['fill-in', '3/5', '6/10']],
  ['1/5-4/5', '−0.6', ['fill-in', '-3/5', '-0.6'], ['fill-in', '-3/5', '-0.6']],
  ['1+0.25', '1 1/4', ['fill-in', '1.25', '1 1/4'], ['fill-in', '1.25', '1 1/4']],
  ['57/8 = ? r ?', '7 r 1', ['fill-in', '7 r 1', '7 r 1'], ['fill-in', '7 r 1', '7 r 1']],
  ['250000+50000', '300000', ['numeric', '300000', '300000'], ['fill-in', '300000', '300000']],
  ['3.4x10', '340000', ['numeric', '34', '340000'], ['fill-in', '34', '340000']],
  ['7x8', 56, ['numeric', '56', '56'], ['numeric', '56[:]56', '56']],
  ['7x8', 565656, ['numeric', '56', '565656'], ['numeric', '56[:]56']],
  ['999x999', 998001, ['numeric', '998001', '998001'], ['fill-in', '998001', '998001']],
])('%s answered with %s', (question, typed, old, recent) => {
  const [[id, ...inOld], [, ...inRecent]] = ['1.2', '2004'].map(version => sent(version, question, typed));
  expect([inOld, inRecent]).toEqual([old, recent]);
  expect(questionFromId(id)).toEqual(readQuestion(question).value);
});

test('an id that is too long for SCORM 1.2 names no question', () => {
  const [id] = sent('1.2', Array(4).fill('(((1²)²)²)²').join('+'), '4');
  expect([id, questionFromId(id)]).toEqual(['equation_long', null]);
});

test('a worded question has the same id in both versions, and its words in SCORM 2004', () => {
  const question = questionOf(AWKWARD_WORDS[0]);
  const [[id, ...inOld], recent] = ['1.2', '2004'].map(version => sent(version, question, '10'));
  expect([questionFromId(id), inOld]).toEqual([question, ['numeric', '24', '10']]);
  expect(recent).toEqual([id, 'numeric', '24[:]24', '10', AWKWARD_WORDS[0][0]]);
});
