/** The texts that an element needs from its first screen on, and that the site's pages use too. */
export const enEssentials = {
  direction: 'ltr',
  signs: '× ÷',
  score: '{correct} of {answered} right',
  finished: 'All done!',
  sayAdd: '{a} plus {b}',
  saySubtract: '{a} minus {b}',
  sayMultiply: '{a} times {b}',
  sayDivide: '{a} divided by {b}',
  sayUnknown: 'what',
  sayEquals: '{problem} equals {answer}',
};

/** The key of one of those. */
export type EssentialKey = keyof typeof enEssentials;
