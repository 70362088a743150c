/** After this much idle time, the pupil may have earned a mark on another device that this page cannot see. */
const LONGEST_ABSENCE_MS = 30 * 60_000;
const CHECK_MS = 5000;

/** When the pupil was last at the page. */
export interface Presence {
  /** From `Date.now()`, because `performance.now()` can stop while the device sleeps. */
  at?: number;
  /** Once true, it stays true. */
  wasAway?: boolean;
}

/** Tells whether the pupil has ever left the page alone, or hidden, for 30 minutes. */
export class IdleWatch {
  /** `onAway` is called within a few seconds of such a gap, and every few seconds after it. */
  constructor(
    private readonly presence: Presence,
    onAway: () => void,
  ) {
    this.noteActivity();
    // This polls, because a single long timer would be delayed by however long the device sleeps.
    setInterval(() => this.wasAway() && onAway(), CHECK_MS);
  }

  /** Whether there has been such a gap, up to this moment. */
  wasAway(): boolean {
    const { presence } = this;
    const now = Date.now();
    return (presence.wasAway ||= Math.abs(now - (presence.at ?? now)) >= LONGEST_ABSENCE_MS);
  }

  /** The pupil did something. */
  noteActivity(): void {
    if (!this.wasAway()) this.presence.at = Date.now();
  }
}
