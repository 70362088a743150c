/** The texts about a pupil's name and saved work. The player page, daily practice and hand-in share them. */
export const enPupil = {
  playAskName: 'What is your name?',
  playNotYou: 'Not {name}?',
  playHandIn: 'Hand in',
  playIsYours: '{name} has played here before. Is that you?',
  playAddInitial: 'Add the first letter of your last name.',
  playResults: 'My results',
  playNextPupil: 'Next pupil',
  playNotKept: 'This device cannot keep your work. Do not close or reload this page.',
  playNotOpened: 'The work saved on this device would not open.',
  playCleared: 'The browser has erased this device’s saved work. Only what was open is left: save it to a file.',
  playSaveFile: 'Save file',
};
