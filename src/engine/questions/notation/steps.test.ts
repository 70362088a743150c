import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anySum, valueOf } from '../../../../test/support/equations';
import { solvedText } from '../../../../test/support/solved-text';
import { answerText, readQuestion, strategyFor } from '../..';
import { equation } from '../facts';
import { questionAbout } from '../question';
import { slowMs } from '../slow';

// No topic asks these.
test.each([
  ['3.4x20', 'Steps', []],
  ['count 7=?+2', 'Undo', ['7 − 2 = 5']],
  ['4+7+16', 'Steps', ['4 + 7 = 11', '11 + 16 = 27']],
  ['2+3x4-(5+1):2', 'Order', ['5 + 1 = 6', '3 × 4 = 12', '6 ÷ 2 = 3', '2 + 12 = 14', '14 − 3 = 11']],
  ['2x5+2^3', 'Order', ['2 × 2 = 4', '4 × 2 = 8', '2 × 5 = 10', '10 + 8 = 18']],
  ['5-(1-4)', 'Order', ['1 − 4 = −3', '5 − (−3) = 8']],
  ['3/4 of 80', 'Steps', ['80 ÷ 4 = 20', '20 × 3 = 60']],
  ['25% of 84', 'Steps', ['25% = 1/4', '84 ÷ 4 = 21']],
  ['200% of 8', 'Steps', ['200% = 2', '8 × 2 = 16']],
  ['half of 170', 'Steps', ['170 ÷ 2 = 85']],
  ['double 85', 'Steps', ['85 + 85 = 170']],
  ['1/2+1/7', 'Steps', ['1/2 = 7/14', '1/7 = 2/14', '7/14 + 2/14 = 9/14']],
  ['1-2/8', 'Steps', ['1 = 8/8', '8/8 − 2/8 = 3/4']],
  ['3/4=?/24', 'Scale', ['24 ÷ 4 = 6', '3 × 6 = 18']],
  ['6/8=3/?', 'Scale', ['6 ÷ 3 = 2', '8 ÷ 2 = 4']],
  ['2/4=?/6', 'Undo', ['2/4 × 6 = 3']],
  ['28+4=?+5', 'Undo', ['28 + 4 = 32', '32 − 5 = 27']],
  ['161/8=? r ?', 'Remainder', ['8 × 20 = 160', '161 − 160 = 1']],
  ['14698 to the nearest 100', 'Nearest', ['14698 − 14600 = 98', '14700 − 14698 = 2']],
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
