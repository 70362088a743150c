/** The words of `play.html` and of offline files, in English. */
export const enPlayer = {
  playAskName: 'What is your name?',
  playStill: 'Are you still {name}?',
  playNotYou: 'Not {name}?',
  playHandIn: 'Hand in',
  playHandInHint: 'Save your result for your teacher.',
  playSaved: 'Saved as {file}. Give this file to your teacher.',
  playUnsaved: 'You have not handed in this result. A new game will erase it.',
  playBadLink: 'This link has a mistake. Show this to your teacher.',
  playNotResumed: 'Your last game could not be opened.',
  playTooOld: 'This browser is too old for these games. Update it, or use another device.',
  playNotLoaded: '{file} did not load. Check your connection: we are trying again.',
};
