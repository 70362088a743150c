// A check of a lesson's steps, whose arithmetic owes nothing to the engine.
import Fraction from 'fraction.js';
import { answerText, questionText } from '../../src/engine';
import { valueOf } from './equations';

/** A question in the plain form, with its answer in the gap. */
export const solvedText = question => questionText(question).replace(/\?( r \?)?/, answerText(question));

/** From the loosest form to the tightest. A greedy first group works a chain out from the left. */
const FORMS = [
  [/^(.+) to the nearest (.+)$/, (a, b) => a.div(b).add(1, 2).floor().mul(b)],
  [/^(.+) \+ ([^+−]+)$/, (a, b) => a.add(b)],
  [/^(.+) − (.+)$/, (a, b) => a.sub(b)],
  [/^half of (.+)$/, a => a.div(2)],
  [/^(.+) (?:×|of) (.+)$/, (a, b) => a.mul(b)],
  [/^(.+) ÷ (.+)$/, (a, b) => a.div(b)],
  [/^double (.+)$/, a => a.mul(2)],
  [/^count (.+)$/, a => a],
  [/^(.+)²$/, a => a.pow(2)],
  [/^(.+)³$/, a => a.pow(3)],
  [/^(.+)%$/, a => a.div(100)],
];

function sideValue(side) {
  const bare = side.replace(/\((.+)\)/, (_, inside) => sideValue(inside).toFraction());
  const [pattern, work] = FORMS.find(([form]) => form.test(bare)) ?? [];
  return pattern ? work(...pattern.exec(bare).slice(1).map(sideValue)) : valueOf(bare);
}

/** Whether an equation without a gap holds. */
export function holds(text) {
  const [left, right] = text.split(' = ');
  const [times, rest] = right.split(' r ');
  if (rest === undefined) return sideValue(left).equals(sideValue(right));
  const [whole, divisor] = left.split(' ÷ ');
  return new Fraction(whole).mod(divisor).equals(rest) && new Fraction(whole).sub(rest).div(divisor).equals(times);
}
