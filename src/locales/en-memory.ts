/** The words of the fact memory that `remember` shows, in English. */
export const enMemory = {
  memory: 'My facts on this device',
  memoryEmpty: 'Nothing saved yet.',
  memoryLearning: 'Still learning: {n}',
  memoryKnown: 'Known: {n}',
  memoryUnsaved: 'Your facts cannot be saved here.',
  memoryErase: 'Erase my facts',
  memoryConfirm: 'Yes, erase them all',
};
