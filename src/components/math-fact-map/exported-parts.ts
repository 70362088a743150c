/** The parts of `<math-fact-map>` that an element around it forwards, state names included. */
export const FACT_MAP_PARTS = '';
