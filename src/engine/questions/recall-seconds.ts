// In a file of its own, so that a game's first request holds the setting without the rule in `slow.ts`.

/** The seconds that England's tables check allows for a recalled fact. */
export const RECALL_SECONDS = 6;
