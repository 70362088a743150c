/** What the SCORM bridge tells a pupil. */
export const enLms = {
  lmsNone: 'Marks are not being recorded here.',
  lmsPractice: 'This is practice. Your mark will not change.',
  lmsNotSaved: 'Your result is not saved yet. Keep this page open: we are trying again.',
  lmsSaved: 'Your result is saved.',
  lmsBest: 'Your best: {mark}.',
  lmsCannotSave: 'Your result is not saved. After the game, give your teacher the result code.',
  lmsReopen: 'This page was left too long, and saves nothing more. Close it and open the activity again.',
  lmsPlayedElsewhere:
    'This activity was also played somewhere else. Your best mark counts. Open the activity again to carry on.',
  lmsSendsLater: 'This device will try again when you next open the activity.',
  lmsEarlierNotSaved: 'Some earlier answers are not saved. Give your teacher the result code.',
  lmsCode: 'Result code',
  lmsCopy: 'Copy',
  lmsCopied: 'Copied',
  lmsFreshStart: 'Your last game could not be opened, so this is a fresh start.',
  lmsBadPassMark: 'This activity cannot be completed: data-pass-mark must be a number from 0 to 100.',
};
