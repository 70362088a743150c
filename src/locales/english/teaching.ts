/** The buttons and prompts of `teach`. */
export const enTeaching = {
  showMe: 'Show me',
  showLater: 'Show later',
  lessonLook: 'Look, then type the answer.',
  lessonType: 'Type {n} to go on.',
  lessonPick: 'Try {a} and {b}.',
};
