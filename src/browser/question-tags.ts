/** A `<math-question>`, or the div that stands for one. */
export const QUESTION_SELECTOR = 'math-question,[data-math-element=math-question i]';
