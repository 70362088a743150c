import { noneRound } from './digits';
import { form } from './form';
import type { TopicEntry } from './topic';

const isTakenAway = (a: number, b: number): boolean => a > b && noneRound(a, b);

/** Decimals. */
export const DECIMALS: readonly TopicEntry[] = [
  {
    id: 'decimal-bonds',
    year: 4,
    lesson: 'decimalBonds',
    forms: [form('{tenths} + ? = 1', [[1, 9]]), form('{hundredths} + ? = 1', [[1, 99]], noneRound)],
  },
  {
    id: 'add-subtract-decimals',
    year: 5,
    lesson: 'addingDecimals',
    forms: [
      form(
        '{tenths} + {tenths} = ?',
        [
          [2, 99],
          [2, 49],
        ],
        noneRound,
      ),
      form(
        '{tenths} − {tenths} = ?',
        [
          [11, 99],
          [2, 49],
        ],
        isTakenAway,
      ),
      form(
        '{hundredths} + {hundredths} = ?',
        [
          [11, 199],
          [2, 59],
        ],
        noneRound,
      ),
      form(
        '{hundredths} − {hundredths} = ?',
        [
          [21, 199],
          [2, 59],
        ],
        isTakenAway,
      ),
    ],
  },
  {
    id: 'decimals-10-100-1000',
    year: 5,
    lesson: 'movingDigits',
    forms: [10, 100, 1000].flatMap(unit => [
      form(`{tenths} × ${unit} = ?`, [[1, 199]], noneRound),
      form(`{hundredths} × ${unit} = ?`, [[1, 999]], noneRound),
      form(`{n} ÷ ${unit} = ?`, [[2, 999]], noneRound),
    ]),
  },
  {
    id: 'round-decimals',
    year: 5,
    lesson: 'rounding',
    forms: [
      form('{tenths} to the nearest 1 = ?', [[11, 199]], noneRound),
      form('{hundredths} to the nearest 1 = ?', [[101, 999]], noneRound),
      form('{hundredths} to the nearest 0.1 = ?', [[11, 999]], noneRound),
    ],
  },
  {
    id: 'times-decimals',
    year: 6,
    lesson: 'timesDecimals',
    forms: [
      form('{tenths} × {n} = ?', [
        [2, 9],
        [2, 9],
      ]),
      form(
        '{tenths} × {n} = ?',
        [
          [11, 49],
          [2, 9],
        ],
        noneRound,
      ),
      form('{hundredths} × {n} = ?', [
        [2, 9],
        [2, 9],
      ]),
    ],
  },
];
