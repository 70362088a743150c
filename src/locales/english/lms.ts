/** What the SCORM bridge tells a pupil. */
export const enLms = {
  lmsNone: 'Marks are not being recorded here.',
  lmsPractice: 'This is practice. Your mark will not change.',
  lmsNotSaved: 'Your result is not saved yet. Keep this page open: we are trying again.',
  lmsSaved: 'Your result is saved.',
  lmsFreshStart: 'Your last game could not be opened, so this is a fresh start.',
  lmsBadPassMark: 'This activity cannot be completed: data-pass-mark must be a number from 0 to 100.',
};
