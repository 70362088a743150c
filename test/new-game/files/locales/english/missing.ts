/** The texts on the screens of `<missing-number>`. */
export const enMissing = {
  missingWelcome: 'Find the missing number!',
  missingPass: 'Pass',
};
