/** The texts for questions beyond two-number facts. `{a}` and `{b}` are numbers, or parts of a question. */
export const enEquations = {
  writeOf: '{a} of {b}',
  writeHalf: 'half of {a}',
  writeDouble: 'double {a}',
  writeCount: 'count {a}',
  writeRound: '{a} to the nearest {b}',
  writeRemainder: '{a} r {b}',
  writePercent: '{a}%',

  sayCount: 'Count the dots: {a}',
  sayDot: 'dot',
  sayRemainder: '{a} remainder {b}',
  sayPercent: '{a} per cent',
  sayNegative: 'negative {a}',
  saySquare: '{a} squared',
  sayCube: '{a} cubed',
  sayBrackets: 'open bracket, {a}, close bracket,',
  sayMixed: '{a} and {b}',
  sayFraction: '{a} over {b}',
  sayOver2: { one: '{count} half', other: '{count} halves' },
  sayOver3: { one: '{count} third', other: '{count} thirds' },
  sayOver4: { one: '{count} quarter', other: '{count} quarters' },
  sayOver5: { one: '{count} fifth', other: '{count} fifths' },
  sayOver6: { one: '{count} sixth', other: '{count} sixths' },
  sayOver7: { one: '{count} seventh', other: '{count} sevenths' },
  sayOver8: { one: '{count} eighth', other: '{count} eighths' },
  sayOver9: { one: '{count} ninth', other: '{count} ninths' },
  sayOver10: { one: '{count} tenth', other: '{count} tenths' },
  sayOver12: { one: '{count} twelfth', other: '{count} twelfths' },
  sayOver100: { one: '{count} hundredth', other: '{count} hundredths' },

  remainder: 'Remainder',
  keyDecimal: 'Decimal point',
  keyMinus: 'Minus',
  keyFraction: 'Fraction bar',
  keySpace: 'Space',
  typeDecimal: 'Type a whole number or a decimal, like {n}.',
  typeFraction: 'Type a whole number or a fraction, like {n}.',
  typeRemainder: 'Type a whole number in each box. No remainder? Type 0.',
};

/** The key of one of those. */
export type EquationKey = keyof typeof enEquations;
