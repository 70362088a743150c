import { OPERATORS, type Operator } from '../questions/facts';
import type { Topic } from './topic';

const IDS: Readonly<Record<Operator, RegExp>> = {
  add: /^(add-(?!subtract)|doubles|next-ten)|bonds/,
  subtract: /^subtract/,
  multiply: /^(times-(?!divide)|squares)/,
  divide: /^(divide|halves|remainders)|-of$/,
};

/** The operation that a topic practises. One that mixes them or has none, such as counting, gives undefined. */
export function operatorOf({ id }: Topic): Operator | undefined {
  return OPERATORS.find(operator => IDS[operator].test(id));
}
