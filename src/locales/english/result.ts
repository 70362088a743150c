/** The texts of the result screen. */
export const enResult = {
  practise: 'Practise my mistakes',
  practiceDone: 'Practice done!',
  practiceStopped: 'Practice stopped',
  blank: 'No answer',
  practiceRemains: 'Still to practise: {n}',
};
