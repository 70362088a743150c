/** The events with which a game announces its record. */
export const GAME_EVENTS = ['math-start', 'math-answer', 'math-progress', 'math-end'];
