// The elements' texts that the site's pages use too. They are separate, so that a page loads no others.

/** Some of the texts that every element has. */
export const enBasics = {
  direction: 'ltr',
  signs: '× ÷',
  score: '{correct} of {answered} right',
  finished: 'All done!',
  stars: 'Stars: {n} of {total}',
  acceptsText: 'at most {max} characters',
  memoryElsewhere: 'My facts',
  memoryEmpty: 'Nothing saved yet.',
  memoryKnown: 'Known: {n}',
  practiseNext: 'Practise next',
  unasked: 'Not yet asked',
  add: 'Addition',
  subtract: 'Subtraction',
  multiply: 'Multiplication',
  divide: 'Division',
  sayAdd: '{a} plus {b}',
  saySubtract: '{a} minus {b}',
  sayMultiply: '{a} times {b}',
  sayDivide: '{a} divided by {b}',
  sayUnknown: 'what',
  sayEquals: '{problem} equals {answer}',
};

/** The key of one of those. */
export type BasicKey = keyof typeof enBasics;

/** The buttons that step through questions. */
export const enSteps = {
  next: 'Next',
  back: 'Back',
  cancel: 'Cancel',
  yes: 'Yes',
  no: 'No',
};
