/** The key of each game's title, by tag. */
export const GAME_TITLES = {
  'math-game': 'bondTitle',
  'mathmatic-race': 'raceTitle',
  'mystery-number': 'mysteryTitle',
} as const;
