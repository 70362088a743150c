/** Every value of a record's `outcome`. */
export const OUTCOMES = ['playing', 'ended', 'finished', 'won', 'lost'] as const;

/** Whether a game is running, was stopped by the player, was played to its end, or is a race that was won or lost. */
export type Outcome = (typeof OUTCOMES)[number];
