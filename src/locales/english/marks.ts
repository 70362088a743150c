/** What the result screen, a form and the SCORM bridge say about a pass mark. */
export const enMarks = {
  lmsMark: 'Your mark: {mark}.',
  lmsPassMark: 'Pass mark: {mark}.',
  lmsPassed: 'You have passed.',
  lmsNotPassed: 'Not reached yet.',
  lmsPlayToEnd: 'Play to the end to pass.',
  lmsFinishToPass: 'To pass, finish a game with {mark} or more.',
};
