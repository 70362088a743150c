const SHORTEST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 30_000;
/** A save blocks the page, so the wait between two is this many times its length. */
const WAIT_PER_BLOCKED_MS = 50;
/** The gap in typing or tapping that a save waits for. */
const LULL_MS = 800;

/** Decides when to save: seldom, in a lull, and again after a failure. It has no timer while all is saved. */
export class Saver {
  private timer?: ReturnType<typeof setTimeout>;
  private unsavedSince: number | null = null;
  private lastInput: number = -Infinity;
  private waitMs: number = SHORTEST_WAIT_MS;

  /** `save` says whether it worked. */
  constructor(private readonly save: () => boolean) {}

  /** The pupil pressed a key or the screen. */
  noteInput(): void {
    this.lastInput = performance.now();
  }

  /** Something changed, and can wait. */
  soon(): void {
    if (this.unsavedSince !== null) return;
    this.unsavedSince = performance.now();
    this.wake(this.waitMs);
  }

  /** Saves at once. */
  now(): void {
    this.stop();
    const began = performance.now();
    const saved = this.save();
    const blockedMs = performance.now() - began;
    this.waitMs = Math.min(LONGEST_WAIT_MS, Math.max(SHORTEST_WAIT_MS, blockedMs * WAIT_PER_BLOCKED_MS));
    if (!saved) this.soon();
  }

  /** Saves at once, if anything waits. */
  flush(): void {
    if (this.unsavedSince !== null) this.now();
  }

  /** Forgets what waits. */
  stop(): void {
    clearTimeout(this.timer);
    this.unsavedSince = null;
  }

  private wake(ms: number): void {
    this.timer = setTimeout(() => {
      const now = performance.now();
      const overdue = now - (this.unsavedSince ?? now) >= LONGEST_WAIT_MS;
      if (overdue || now - this.lastInput >= LULL_MS) this.now();
      else this.wake(LULL_MS);
    }, ms);
  }
}
