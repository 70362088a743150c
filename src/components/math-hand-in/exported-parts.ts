/** The parts of `<math-hand-in>` that an element around it forwards, state names included. */
export const HAND_IN_PARTS = '';
