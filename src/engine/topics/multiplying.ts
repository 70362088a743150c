import { TABLE_SPAN } from '../questions/facts';
import { noneRound } from './digits';
import { form } from './form';
import type { TopicEntry } from './topic';

/** The times tables of Year 2, Year 3 and Year 4. */
const TABLES_BY_YEAR = [
  [2, 5, 10],
  [3, 4, 8],
  [6, 7, 9, 11, 12],
];

/** A times table, and division by it. */
function table(n: number, year: number): TopicEntry[] {
  const shared = { year, lesson: 'fact', byHeart: true } as const;
  return [
    {
      ...shared,
      id: `times-${n}`,
      forms: [form(`{n} × ${n} = ?`, [TABLE_SPAN]), form(`${n} × {n} = ?`, [TABLE_SPAN])],
    },
    { ...shared, id: `divide-${n}`, forms: [form(`{n} ÷ ${n} = ?`, [[n, n * TABLE_SPAN[1], n]])] },
  ];
}

/** Multiplying and dividing whole numbers. */
export const MULTIPLYING: readonly TopicEntry[] = [
  ...TABLES_BY_YEAR.flatMap((tables, i) => tables.flatMap(n => table(n, i + 2))),
  {
    id: 'scaled-facts',
    year: 3,
    lesson: 'fact',
    forms: [
      form('{tens} × {n} = ?', [
        [2, 9],
        [2, 9],
      ]),
      form('{n} × {tens} = ?', [
        [2, 9],
        [2, 9],
      ]),
      form(
        '{tens} ÷ {n} = ?',
        [
          [4, 81],
          [2, 9],
        ],
        (a, b) => a % b === 0 && a > b && a < 10 * b,
      ),
    ],
  },
  {
    id: 'times-2digit',
    year: 4,
    lesson: 'fact',
    forms: [
      form(
        '{n} × {n} = ?',
        [
          [13, 99],
          [2, 9],
        ],
        noneRound,
      ),
    ],
  },
  {
    id: 'divide-2digit',
    year: 4,
    lesson: 'fact',
    forms: [
      form(
        '{n} ÷ {n} = ?',
        [
          [26, 99],
          [2, 7],
        ],
        (a, b) => a % b === 0 && a > 12 * b && noneRound(a / b),
      ),
    ],
  },
  {
    id: 'times-divide-10-100',
    year: 4,
    lesson: 'fact',
    forms: [
      form('{n} × 10 = ?', [[13, 999]]),
      form('{n} × 100 = ?', [[2, 99]]),
      form('{tens} ÷ 10 = ?', [[13, 999]]),
      form('{hundreds} ÷ 100 = ?', [[2, 99]]),
    ],
  },
  {
    id: 'remainders',
    year: 5,
    lesson: 'remainders',
    forms: [
      form(
        '{n} ÷ {n} = ? r ?',
        [
          [7, 99],
          [2, 9],
        ],
        (a, b) => a % b > 0 && a > 2 * b && a < 13 * b,
      ),
    ],
  },
  {
    id: 'squares-cubes',
    year: 5,
    lesson: 'powers',
    byHeart: true,
    forms: [form('{n}² = ?', [[1, 12]]), form('{n}³ = ?', [[1, 10]], a => a <= 5 || a === 10)],
  },
  {
    id: 'order-of-operations',
    year: 6,
    lesson: 'order',
    forms: [
      form('{n} + {n} × {n} = ?', [
        [2, 20],
        [2, 9],
        [2, 9],
      ]),
      form(
        '{n} − {n} × {n} = ?',
        [
          [10, 60],
          [2, 9],
          [2, 9],
        ],
        (a, b, c) => a > b * c,
      ),
      form(
        '{n} + {n} ÷ {n} = ?',
        [
          [2, 20],
          [4, 48],
          [2, 8],
        ],
        (_, b, c) => b % c === 0 && b > c && b <= 12 * c,
      ),
      form(
        '({n} + {n}) × {n} = ?',
        [
          [2, 9],
          [2, 9],
          [2, 9],
        ],
        (a, b) => a + b <= 12,
      ),
      form(
        '{n} × ({n} − {n}) = ?',
        [
          [2, 9],
          [5, 20],
          [2, 9],
        ],
        (_, b, c) => b > c + 1 && b - c <= 12,
      ),
      form(
        '({n} + {n}) ÷ {n} = ?',
        [
          [2, 40],
          [2, 20],
          [2, 8],
        ],
        (a, b, c) => (a + b) % c === 0 && a + b > c && a + b <= 12 * c,
      ),
    ],
  },
];
