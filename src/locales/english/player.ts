/** The texts of `play.html` and of offline files, in English. */
export const enPlayer = {
  playStill: 'Are you still {name}?',
  playBadLink: 'This link has a mistake. Show this to your teacher.',
  playNotResumed: 'Your last game could not be opened.',
  playTooOld: 'This browser is too old for these games. Update it, or use another device.',
  playNotLoaded: '{file} did not load. Check your connection: we are trying again.',
  playCarryOn: 'Carry on with your last game?',
  playResume: 'Carry on',
  playAfresh: 'Start afresh',
  playRewound: 'Your last answers could not be kept.',
  playCaughtUp: 'You played on in another tab. This is your newest work.',
};
