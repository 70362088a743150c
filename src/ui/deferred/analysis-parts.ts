/** The parts of `<session-analysis>` that a game forwards, state names included. */
export const ANALYSIS_PARTS =
  'summary,heading,line,subheading,topics,topic,topic-name,topic-score,topic-misses,facts,axis,fact,fluent,right,slow,missed,unasked,legend,swatch,section,topics-section,practise-section,pace-section,players-section,to-practise,chip,pace,bar,players,player-cell,download,more';
