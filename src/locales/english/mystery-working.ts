/** The texts of `<mystery-number>` that load during play. */
export const enWorking = {
  undo: 'Undo “{step}”',
  dispute: 'That’s not my number',
  askOwnNumber: 'Which number did you think of?',
  slip: 'From {n} the steps lead to {result}, not {given}.',
  findSlip: 'Which step went differently for you?',
};
