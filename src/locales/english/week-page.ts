/** The texts that only `week.html` has. */
export const enWeekPage = {
  weekWho: 'Who are you?',
  weekNotYou: 'Not you?',
  weekDone: 'Done',
  weekEmpty: 'You have no tasks this week.',
};
