/** The parts of `<math-fact-map>` that an element around it forwards when it shows a memory, state names included. */
export const FACT_MAP_PARTS =
  'legend,swatch,subheading,facts,axis,fact,known,learning,unasked,section,topics-section,others-section,topics,topic,topic-name,topic-score,more';
