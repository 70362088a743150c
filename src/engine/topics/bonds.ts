import { noneRound } from './digits';
import { form } from './form';
import type { TopicEntry } from './topic';

/** Number bonds, doubles and halves. */
export const BONDS: readonly TopicEntry[] = [
  { id: 'bonds-10', year: 1, lesson: 'fact', byHeart: true, forms: [form('{n} + ? = 10', [[1, 9]])] },
  { id: 'doubles-10', year: 1, lesson: 'doubling', byHeart: true, forms: [form('double {n} = ?', [[1, 10]])] },
  { id: 'halves-20', year: 1, lesson: 'halving', byHeart: true, forms: [form('half of {n} = ?', [[2, 20, 2]])] },
  { id: 'bonds-20', year: 2, lesson: 'fact', byHeart: true, forms: [form('{n} + ? = 20', [[1, 19]])] },
  {
    id: 'next-ten',
    year: 2,
    lesson: 'fact',
    forms: [form('{n} + ? = {tens}', [[21, 89], a => [Math.ceil(a / 10), Math.ceil(a / 10)]], a => noneRound(a))],
  },
  { id: 'bonds-100-fives', year: 2, lesson: 'fact', byHeart: true, forms: [form('{n} + ? = 100', [[5, 95, 5]])] },
  { id: 'doubles-50', year: 3, lesson: 'doubling', forms: [form('double {n} = ?', [[11, 50]])] },
  { id: 'halves-100', year: 3, lesson: 'halving', forms: [form('half of {n} = ?', [[22, 100, 2]])] },
  { id: 'bonds-100', year: 3, lesson: 'fact', forms: [form('{n} + ? = 100', [[1, 99]], a => a % 5 > 0)] },
  { id: 'bonds-1000', year: 4, lesson: 'fact', forms: [form('{tens} + ? = 1000', [[1, 99]])] },
];
