/** The texts of the fact memory's panel. */
export const enMemory = {
  memory: 'My facts on this device',
  memoryLearning: 'Still learning: {n}',
  memoryUnsaved: 'Your facts cannot be saved here.',
  memoryErase: 'Erase my facts',
  memoryConfirm: 'Yes, erase them all',
};
