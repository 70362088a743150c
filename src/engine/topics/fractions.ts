import { gcd, isSimplest, noneRound } from './digits';
import { form } from './form';
import type { TopicEntry } from './topic';

/** Whether children learn a fraction's decimal and percentage by heart. */
const isCommon = (top: number, bottom: number): boolean => isSimplest(top, bottom) && 20 % bottom === 0;

/** The denominator of some hundredths in their lowest terms, as the only number for a blank. */
const simplestBottom = (hundredths: number): [number, number] => [
  100 / gcd(hundredths, 100),
  100 / gcd(hundredths, 100),
];

/** Whether some hundredths are a common fraction. */
const isCommonShare = (hundredths: number): boolean => hundredths % 10 === 0 || hundredths % 25 === 0;

/** Whether two fractions have different denominators, and a common one up to 12. */
const areUnlike = (a: number, b: number, c: number, d: number): boolean =>
  isSimplest(a, b) && isSimplest(c, d) && b !== d && b * d <= 12 * gcd(b, d);

/** Fractions and percentages. */
export const FRACTIONS: readonly TopicEntry[] = [
  {
    id: 'unit-fractions-of',
    year: 3,
    lesson: 'fractionOf',
    forms: [form('1/{n} of {n} = ?', [[2, 10], b => [2 * b, 12 * b, b]])],
  },
  {
    id: 'fractions-of',
    year: 4,
    lesson: 'fractionOf',
    forms: [form('{n}/{n} of {n} = ?', [[2, 9], [3, 10], (_, b) => [2 * b, 12 * b, b]], isSimplest)],
  },
  {
    id: 'add-subtract-fractions',
    year: 4,
    lesson: 'addingFractions',
    forms: [
      // The answers need no simplifying, which children learn a year later.
      form('{n}/{n} + {n}/{n} = ?', [[1, 10], [3, 12], [1, 10], (_, b) => [b, b]], (a, b, c) => isSimplest(a + c, b)),
      form(
        '{n}/{n} − {n}/{n} = ?',
        [[2, 11], [3, 12], [1, 10], (_, b) => [b, b]],
        (a, b, c) => c < a && a < b && isSimplest(a - c, b),
      ),
    ],
  },
  {
    id: 'equivalent-fractions',
    year: 5,
    lesson: 'scalingFractions',
    forms: [
      form('{n}/{n} = ?/{n}', [[1, 7], [2, 8], (_, b) => [2 * b, 5 * b, b]], isSimplest),
      form('{n}/{n} = {n}/?', [[1, 7], [2, 8], a => [2 * a, 5 * a, a]], isSimplest),
      form(
        '{n}/{n} = ?/{n}',
        [[2, 24], [4, 30], (a, b) => [b / gcd(a, b), b / gcd(a, b)]],
        (a, b, c) => a < b && c < b && c <= 8 && b <= 5 * c,
      ),
    ],
  },
  {
    id: 'percentages-of',
    year: 6,
    lesson: 'percentageOf',
    forms: [
      form(
        '{n}% of {n} = ?',
        [
          [5, 90, 5],
          [20, 400, 20],
        ],
        (p, whole) => whole !== 100 && (p <= 25 || p === 75 || !noneRound(p)),
      ),
    ],
  },
  {
    id: 'equivalents',
    year: 6,
    lesson: 'equivalents',
    byHeart: true,
    forms: [
      form(
        '{n}/{n} = ?%',
        [
          [1, 9],
          [2, 10],
        ],
        isCommon,
      ),
      form('{hundredths} = ?%', [[10, 90, 5]], isCommonShare),
      form('{hundredths} = ?/{n}', [[10, 90, 5], simplestBottom], isCommonShare),
      form('{n}% = ?/{n}', [[10, 90, 5], simplestBottom], isCommonShare),
    ],
  },
  {
    id: 'unlike-fractions',
    year: 6,
    lesson: 'addingFractions',
    forms: [
      form(
        '{n}/{n} + {n}/{n} = ?',
        [
          [1, 7],
          [2, 12],
          [1, 7],
          [2, 12],
        ],
        (a, b, c, d) => areUnlike(a, b, c, d) && a * d + c * b < b * d,
      ),
      form(
        '{n}/{n} − {n}/{n} = ?',
        [
          [1, 11],
          [2, 12],
          [1, 7],
          [2, 12],
        ],
        (a, b, c, d) => areUnlike(a, b, c, d) && a * d > c * b,
      ),
    ],
  },
];
