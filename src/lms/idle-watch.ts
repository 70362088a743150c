/** After this long without the pupil, another device may have earned a mark that this page cannot see. */
const LONGEST_ABSENCE_MS = 30 * 60_000;

/** When the pupil was last at the page. */
export interface Presence {
  /** In milliseconds from 1970. The page's own clock will not do, since it can stop while the device sleeps. */
  at?: number;
  /** Once true, it stays true. */
  wasAway?: boolean;
}

/** Tells whether the pupil has ever left the page alone, or hidden, for 30 minutes. */
export class IdleWatch {
  private timer?: ReturnType<typeof setTimeout>;

  /** `onTimeUp` is called when the 30 minutes end. A hidden page's timers may run late, so ask {@link wasAway} too. */
  constructor(
    private readonly presence: Presence,
    private readonly onTimeUp: () => void,
  ) {
    this.noteActivity();
  }

  /** Whether there has been such a gap, up to this moment. */
  wasAway(): boolean {
    const { presence } = this;
    const now = Date.now();
    return (presence.wasAway ||= Math.abs(now - (presence.at ?? now)) >= LONGEST_ABSENCE_MS);
  }

  /** The pupil did something. */
  noteActivity(): void {
    if (this.wasAway()) return;
    this.presence.at = Date.now();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.presence.wasAway = true;
      this.onTimeUp();
    }, LONGEST_ABSENCE_MS);
  }
}
