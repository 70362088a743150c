import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anySum, valueOf } from '../../../../test/support/equations';
import { answerText, questionText, readQuestion, strategyFor } from '../..';
import { equation } from '../facts';
import { questionAbout } from '../question';
import { slowMs } from '../slow';

const solvedText = step => questionText(step).replace(/\?( r \?)?/, answerText(step));

test.each([
  ['3.4x10', 'Steps', []],
  ['4+7+6', 'Steps', ['4 + 7 = 11', '11 + 6 = 17']],
  ['2+3x4-(5+1):2', 'Order', ['5 + 1 = 6', '3 × 4 = 12', '6 ÷ 2 = 3', '2 + 12 = 14', '14 − 3 = 11']],
  ['2x5+2^3', 'Order', ['2 × 2 = 4', '4 × 2 = 8', '2 × 5 = 10', '10 + 8 = 18']],
  ['5-(1-4)', 'Order', ['1 − 4 = −3', '5 − (−3) = 8']],
  ['3/4 of 24', 'Steps', ['24 ÷ 4 = 6', '6 × 3 = 18']],
  ['25% of 80', 'Steps', ['25% = 1/4', '80 ÷ 4 = 20']],
  ['200% of 8', 'Steps', ['200% = 2', '8 × 2 = 16']],
  ['half of 70', 'Steps', ['70 ÷ 2 = 35']],
  ['double 35', 'Steps', ['35 + 35 = 70']],
  ['1/2+1/3', 'Steps', ['1/2 = 3/6', '1/3 = 2/6', '3/6 + 2/6 = 5/6']],
  ['1-2/8', 'Steps', ['1 = 8/8', '8/8 − 2/8 = 3/4']],
  ['3/4=?/12', 'Scale', ['12 ÷ 4 = 3', '3 × 3 = 9']],
  ['6/8=3/?', 'Scale', ['6 ÷ 3 = 2', '8 ÷ 2 = 4']],
  ['2/4=?/6', 'Undo', ['2/4 × 6 = 3']],
  ['8+4=?+5', 'Undo', ['8 + 4 = 12', '12 − 5 = 7']],
  ['57/8=? r ?', 'Remainder', ['8 × 7 = 56', '57 − 56 = 1']],
  ['4698 to the nearest 100', 'Nearest', ['4698 − 4600 = 98', '4700 − 4698 = 2']],
])('%s is taught as %s, and ends on itself', (text, name, before) => {
  const question = readQuestion(text).value;
  const strategy = strategyFor(question);
  expect([strategy.name, strategy.steps.map(solvedText)]).toEqual([name, [...before, solvedText(question)]]);
});

test('a stored question that cannot be read is its own lesson, and has a time limit', () => {
  const fact = equation('next term', '7');
  expect([strategyFor(questionAbout(fact)).steps, slowMs(fact, {})]).toEqual([[questionAbout(fact)], 6000]);
});

test('every step of any sum is true', () => {
  const sideValue = side => readQuestion(`(${side}) × 1/1`);
  const property = fc.property(anySum, ({ text }) => {
    const { ok, value: question } = readQuestion(text);
    fc.pre(ok);
    for (const step of strategyFor(question).steps) {
      const left = sideValue(solvedText(step).split(' = ')[0]);
      const right = solvedText(step).split(' = ')[1];
      if (!left.ok) expect(left.error.entry.fault).toBe('too-large');
      else expect([text, valueOf(answerText(left.value)).equals(valueOf(right))]).toEqual([text, true]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
