import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fits } from '../core/shape';
import { TYPED_PACKING } from '../definition/typed-packing';
import { markAnswer } from '../record/sum-attempt';
import { TYPED_ATTEMPT_SHAPE } from '../record/sum-shapes';
import { answerTo, ASKED, questionAbout, questionId, typedQuestion } from './question';
import { questionFromId } from './notation/question-from-id';
import { bondFact, OPERATORS, problemFrom } from './facts';

const SEVEN_EIGHTS = { operator: 'multiply', operands: [7, 8] };

test.each([
  [SEVEN_EIGHTS, undefined, 56, 'multiply_7_8'],
  [SEVEN_EIGHTS, 'first', 7, 'multiply_7_8_first'],
  [SEVEN_EIGHTS, 'second', 8, 'multiply_7_8_second'],
  [bondFact(12), undefined, 12, 'bond_12'],
])('%j, asking for %s, has the answer %i and the id %s', (fact, asked, answer, id) => {
  const question = questionAbout(fact, asked);
  expect([answerTo(question), questionId(question)]).toEqual([answer, id]);
});

test('an ordinary answer has the released fields and no others', () => {
  expect(markAnswer(questionAbout(SEVEN_EIGHTS), 54, 900)).toStrictEqual({
    ...SEVEN_EIGHTS,
    expected: 56,
    given: 54,
    correct: false,
    ms: 900,
  });
});

test('a blank is a miss whose `given` is a number, also when the answer is 0', () => {
  const blank = markAnswer(questionAbout({ operator: 'subtract', operands: [4, 4] }), null, 6000);
  expect(blank).toMatchObject({ blank: true, expected: 0, given: -1, correct: false });
  expect(fits({ ...blank, given: 0, correct: true }, TYPED_ATTEMPT_SHAPE)).toBe(false);
});

test('any typed attempt passes the record’s checks, names its question, and survives packing', () => {
  const part = fc.integer({ min: 1, max: 99 });
  const question = fc
    .tuple(fc.constantFrom(...OPERATORS), part, part, fc.constantFrom(...ASKED))
    .map(([operator, x, y, asked]) => questionAbout(problemFrom(operator, x, y), asked));
  const round = fc.constantFrom({}, { round: 3 });
  const property = fc.property(question, fc.option(fc.integer({ min: -1, max: 99 })), round, (asked, given, more) => {
    const attempt = { ...markAnswer(asked, given, 1234), ...more };
    expect(fits(attempt, TYPED_ATTEMPT_SHAPE)).toBe(true);
    expect(typedQuestion(attempt)).toEqual(asked);
    expect(TYPED_PACKING.unpack(TYPED_PACKING.pack(attempt))).toStrictEqual(attempt);
  });
  fc.assert(property, { seed: 20260302, numRuns: 300 });
});

test.each(['multiply_8_7', 'divide_56_8_second', 'bond_12'])('the id %s reads back as its question', id => {
  expect(questionId(questionFromId(id))).toBe(id);
});

test.each(['trick_easy', 'power_2_3', 'constructor_1_2', 'divide_7_0', 'subtract_3_5', 'add_3', ''])(
  '"%s" is the id of no question',
  id => {
    expect(questionFromId(id)).toBeNull();
  },
);
