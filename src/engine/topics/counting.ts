import { noneRound, ones } from './digits';
import { form } from './form';
import type { TopicEntry } from './topic';

/** Counting, place value and rounding. */
export const COUNTING: readonly TopicEntry[] = [
  { id: 'count-10', year: 1, lesson: 'counting', byHeart: true, forms: [form('count {n} = ?', [[1, 10]])] },
  { id: 'count-20', year: 1, lesson: 'counting', byHeart: true, forms: [form('count {n} = ?', [[11, 20]])] },
  {
    id: 'one-more-less',
    year: 1,
    lesson: 'fact',
    forms: [form('{n} + 1 = ?', [[1, 99]]), form('{n} − 1 = ?', [[2, 100]])],
  },
  {
    id: 'place-value',
    year: 3,
    lesson: 'placeValue',
    forms: [
      form('{hundreds} + {tens} + {n} = ?', [
        [1, 9],
        [1, 9],
        [1, 9],
      ]),
      form('? + {tens} + {n} = {n}', [[1, 9], [1, 9], (t, o) => [100 + 10 * t + o, 999, 100]]),
      form('{hundreds} + ? + {n} = {n}', [[1, 9], [1, 9], (h, o) => [100 * h + 10 + o, 100 * h + 99, 10]]),
      form('{hundreds} + {tens} + ? = {n}', [[1, 9], [1, 9], (h, t) => [100 * h + 10 * t + 1, 100 * h + 10 * t + 9]]),
    ],
  },
  {
    id: 'round-whole',
    year: 4,
    lesson: 'rounding',
    forms: [
      form('{n} to the nearest 10 = ?', [[11, 999]], noneRound),
      form('{n} to the nearest 100 = ?', [[101, 9999]], noneRound),
      form('{n} to the nearest 1000 = ?', [[1001, 9999]], noneRound),
      // Halves, which the other forms seldom or never draw.
      form(
        '{tens} to the nearest {n} = ?',
        [[15, 995, 5], a => (ones(a) ? [100, 100] : [1000, 1000])],
        a => ones(a) > 0 || (a > 100 && a % 100 === 50),
      ),
    ],
  },
  {
    id: 'negatives',
    year: 6,
    lesson: 'negatives',
    forms: [
      form(
        '−{n} + {n} = ?',
        [
          [1, 20],
          [1, 20],
        ],
        (a, b) => a !== b,
      ),
      form(
        '{n} − {n} = ?',
        [
          [1, 19],
          [2, 20],
        ],
        (a, b) => a < b,
      ),
      form(
        '−{n} − {n} = ?',
        [
          [1, 19],
          [1, 19],
        ],
        (a, b) => a + b <= 20,
      ),
    ],
  },
];
