/** A page's own place for a child's daily practice, such as its server. Both methods may be asynchronous. */
export interface PracticeStore {
  /** Gives what was last saved for a player, as an object or as JSON text, or null. It reports failure by throwing or rejecting. */
  load(player: string): unknown;
  /** Saves all of a player's progress, which is plain JSON. It reports failure by throwing or rejecting. */
  save(player: string, progress: object): unknown;
}
