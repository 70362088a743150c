import { expect, test } from 'vitest';
import { readQuestion } from '../..';
import { markAnswer } from '../../record/sum-attempt';
import { readTypedAnswer } from './typed-answer';

function outcome(text, lang, typed) {
  const question = readQuestion(text).value;
  const answer = readTypedAnswer(typed, question.fact, lang);
  if (answer === null) return 'hint';
  return markAnswer(question, answer, 0).correct ? 'right' : 'wrong';
}

const CASES = [
  [
    '0.3+0.4',
    'en',
    {
      right: ['0.7', '0.70', '.7', ' +0.7 ', '0,7', '0,700', '7/10', '٠٫٧', '０．７'],
      wrong: ['7', '0.07', '-0.7'],
      hint: ['', '.', '0.7.0', '0..7', 'abc', '0.3+0.4', '7/0', '0.7000000000000', '1'.repeat(300)],
    },
  ],
  ['0.3+0.4', 'fr', { right: ['0,7', ',7', '0.7', '0.700'] }],
  ['2.5/2', 'en', { right: ['1.25', '1.250', '1,25', '5/4', '1 1/4', '1¼'], wrong: ['1,250', '11/4'] }],
  ['2.5/2', 'de', { right: ['1,25', '1,250', '1.25'], wrong: ['1.250'] }],
  ['2.5/2', 'fr', { right: ['1,250', '1.250'] }],
  ['4.7x1000', 'en', { right: ['4700', '4,700', '4 700', '4700.0', '4700.', '4700..'], wrong: ['4.700'] }],
  ['4.7x1000', 'de', { right: ['4.700'], wrong: ['4,700'] }],
  ['4.7x1000', 'fr', { right: ['4 700'], wrong: ['4,700'], hint: ['4.700'] }],
  ['1234+0.5', 'en', { right: ['1,234.5', '1234,5', '1234,500'], hint: ['1,234,5', '1,0.5'] }],
  ['1234+0.5', 'de', { right: ['1.234,5', '1 234,5'] }],
  ['3.4x10', 'en', { right: ['34', '34.0', '034'], wrong: ['3.40'] }],
  ['3-8', 'en', { right: ['-5', '−5', '– 5', '-5.0', '-10/2'], wrong: ['5'], hint: ['3-8', '-', '--5'] }],
  ['0.5-1', 'en', { right: ['-.5', '-0.5', '-1/2'], wrong: ['0.5'] }],
  ['0.5-0.5', 'en', { right: ['0', '-0', '-0.0', '-0/4'] }],
  [
    '1/5+2/5',
    'en',
    { right: ['3/5', '6/10', '3 / 5', '⅗', '0.6', '03/05'], wrong: ['3/10', '1/5'], hint: ['1/5+2/5', '3:5'] },
  ],
  ['1/6+1/6', 'en', { right: ['1/3'], wrong: ['0.33', '0.33333333333'] }],
  ['1/2+?=1', 'en', { right: ['1/2'], wrong: ['1'] }],
  ['1/4+?=3/4', 'en', { wrong: ['3/4'] }],
  ['34/100', 'en', { right: ['0.34', '17/50'], wrong: ['34', '100'], hint: ['34/100', '34 ÷ 100'] }],
  ['3/4=?/12', 'en', { right: ['9', '9/12'], wrong: ['11', '8/12'], hint: ['3/4', '6/8', '1 9/12'] }],
  ['6/8=3/?', 'en', { right: ['4', '3/4'], hint: ['6/8', '1/4'] }],
  ['0.75=?/4', 'en', { right: ['3'], hint: ['0.75'] }],
  ['3/4=?%', 'en', { right: ['75', '75%', '75 %'], wrong: ['0.75'], hint: ['3/4'] }],
  ['25% of 80', 'en', { right: ['20'], hint: ['20%'] }],
  [
    '57/8=? r ?',
    'en',
    {
      right: ['7r1', '7 R 1', '7 rem. 1', '7 reste 1', '7あまり1', '7…1', '07r01'],
      wrong: ['7r2', '6r9', '7r0'],
      hint: ['7', '7r', '57/8', '7.125', '7 1'],
    },
  ],
];

test.each(
  CASES.flatMap(([text, lang, outcomes]) =>
    Object.entries(outcomes).flatMap(([wanted, all]) => all.map(typed => [text, lang, typed, wanted])),
  ),
)('for %s in %s, “%s” is: %s', (text, lang, typed, wanted) => {
  expect(outcome(text, lang, typed)).toBe(wanted);
});
