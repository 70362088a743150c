/** The text that `<mystery-number>` shares with its analysis. */
export const enRevealed = {
  revealCount: { one: '{count} number revealed', other: '{count} numbers revealed' },
};
