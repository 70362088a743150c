/** A `<math-question>`, or the div that stands for one. */
export const QUESTION_SELECTOR = 'math-question,[data-math-element=math-question i]';

/** Its explanation. An editor that deletes unknown tags may delete `slot` too. */
export const EXPLANATION_SELECTOR = '[slot=explanation],[data-slot=explanation]';
