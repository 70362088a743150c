import { noneRound, ones } from './digits';
import { form } from './form';
import type { TopicEntry } from './topic';

/** The sums of two numbers up to 10, with a total from `min` to `max`. */
const adding = (min: number, max: number): TopicEntry['forms'] => [
  form(
    '{n} + {n} = ?',
    [
      [1, 10],
      [1, 10],
    ],
    (a, b) => a + b >= min && a + b <= max,
  ),
];

/** The differences that undo those sums. */
const subtracting = (min: number, max: number): TopicEntry['forms'] => [
  form(
    '{n} − {n} = ?',
    [
      [min, max],
      [1, 10],
    ],
    (a, b) => a > b && a - b <= 10,
  ),
];

/** Whether `a + b = c + ?` has an answer over 1 that cannot just be copied. */
const isBalanced = (a: number, b: number, c: number): boolean => ![a, b, a + b - c].includes(c) && c < a + b - 1;

/** Adding and subtracting whole numbers. */
export const ADDING: readonly TopicEntry[] = [
  { id: 'add-10', year: 1, lesson: 'fact', byHeart: true, forms: adding(2, 9) },
  { id: 'subtract-10', year: 1, lesson: 'fact', byHeart: true, forms: subtracting(2, 10) },
  { id: 'add-20', year: 1, lesson: 'fact', byHeart: true, forms: adding(11, 20) },
  { id: 'subtract-20', year: 1, lesson: 'fact', byHeart: true, forms: subtracting(11, 20) },
  {
    id: 'add-three',
    year: 2,
    lesson: 'addingThree',
    forms: [
      form('{n} + {n} + {n} = ?', [
        [1, 9],
        [1, 9],
        [1, 9],
      ]),
    ],
  },
  {
    id: 'add-subtract-tens',
    year: 2,
    lesson: 'fact',
    forms: [
      form(
        '{n} + {tens} = ?',
        [
          [11, 89],
          [1, 8],
        ],
        (a, b) => a + 10 * b < 100,
      ),
      form(
        '{n} − {tens} = ?',
        [
          [21, 99],
          [1, 9],
        ],
        (a, b) => a > 10 * b,
      ),
    ],
  },
  {
    id: 'add-ones-crossing',
    year: 2,
    lesson: 'fact',
    forms: [
      form(
        '{n} + {n} = ?',
        [
          [12, 89],
          [2, 9],
        ],
        (a, b) => ones(a) + b > 10,
      ),
    ],
  },
  {
    id: 'subtract-ones-crossing',
    year: 2,
    lesson: 'fact',
    forms: [
      form(
        '{n} − {n} = ?',
        [
          [21, 98],
          [2, 9],
        ],
        (a, b) => noneRound(a) && ones(a) < b,
      ),
    ],
  },
  {
    id: 'add-2digit',
    year: 2,
    lesson: 'fact',
    forms: [
      form(
        '{n} + {n} = ?',
        [
          [11, 88],
          [11, 88],
        ],
        (a, b) => noneRound(a, b) && ones(a) + ones(b) < 10 && a + b < 100,
      ),
    ],
  },
  {
    id: 'subtract-2digit',
    year: 2,
    lesson: 'fact',
    forms: [
      form(
        '{n} − {n} = ?',
        [
          [22, 99],
          [11, 88],
        ],
        (a, b) => noneRound(b) && ones(a) >= ones(b) && a - b > 9,
      ),
    ],
  },
  {
    id: 'add-2digit-crossing',
    year: 3,
    lesson: 'fact',
    forms: [
      form(
        '{n} + {n} = ?',
        [
          [12, 79],
          [12, 79],
        ],
        (a, b) => ones(a) + ones(b) > 10 && a + b < 100,
      ),
    ],
  },
  {
    id: 'subtract-2digit-crossing',
    year: 3,
    lesson: 'fact',
    forms: [
      form(
        '{n} − {n} = ?',
        [
          [21, 98],
          [11, 89],
        ],
        (a, b) => ones(a) < ones(b) && a - b > 1,
      ),
    ],
  },
  {
    id: 'add-subtract-3digit',
    year: 3,
    lesson: 'fact',
    forms: [
      form('{n} + {n} = ?', [
        [101, 990],
        [2, 9],
      ]),
      form('{n} + {tens} = ?', [
        [101, 909],
        [1, 9],
      ]),
      form(
        '{n} + {hundreds} = ?',
        [
          [101, 899],
          [1, 8],
        ],
        (a, b) => a + 100 * b < 1000,
      ),
      form('{n} − {n} = ?', [
        [101, 999],
        [2, 9],
      ]),
      form('{n} − {tens} = ?', [
        [101, 999],
        [1, 9],
      ]),
      form(
        '{n} − {hundreds} = ?',
        [
          [101, 999],
          [1, 9],
        ],
        (a, b) => a > 100 * b,
      ),
    ],
  },
  {
    id: 'balance',
    year: 4,
    lesson: 'balancing',
    forms: [
      form(
        '{n} + {n} = ? + {n}',
        [
          [3, 20],
          [2, 12],
          [2, 20],
        ],
        isBalanced,
      ),
      form(
        '{n} + {n} = {n} + ?',
        [
          [3, 20],
          [2, 12],
          [2, 20],
        ],
        isBalanced,
      ),
      form(
        '{n} + ? = {n} + {n}',
        [
          [2, 20],
          [3, 20],
          [2, 12],
        ],
        (c, a, b) => isBalanced(a, b, c),
      ),
    ],
  },
  {
    id: 'large-numbers',
    year: 5,
    lesson: 'largeNumbers',
    forms: [
      form('{thousands} + {thousands} = ?', [
        [100, 910, 10],
        [10, 90, 10],
      ]),
      form(
        '{thousands} + {thousands} = ?',
        [
          [100, 890, 10],
          [100, 800, 100],
        ],
        (a, b) => a + b < 1000,
      ),
      form('{thousands} − {thousands} = ?', [
        [100, 990, 10],
        [10, 90, 10],
      ]),
      form(
        '{thousands} − {thousands} = ?',
        [
          [110, 990, 10],
          [100, 900, 100],
        ],
        (a, b) => a > b,
      ),
    ],
  },
];
