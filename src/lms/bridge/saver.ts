const MIN_WAIT_MS = 5000;
const MAX_WAIT_MS = 30_000;
/** A save blocks the page, so the wait between two is this many times its length. */
const WAIT_PER_BLOCKED_MS = 50;
/** The gap in typing or tapping that a save waits for. */
const INPUT_PAUSE_MS = 800;

/** Schedules saves: rarely, during a pause in input, and again after a failure. No timer runs while everything is saved. */
export class Saver {
  private timer?: ReturnType<typeof setTimeout>;
  private unsavedSince: number | null = null;
  private lastInput: number = -Infinity;
  private waitMs: number = MIN_WAIT_MS;

  /** `save` says whether it worked. */
  constructor(private readonly save: () => boolean) {}

  /** The pupil pressed a key or the screen. */
  noteInput(): void {
    this.lastInput = performance.now();
  }

  /** Schedules a save. */
  saveSoon(): void {
    if (this.unsavedSince !== null) return;
    this.unsavedSince = performance.now();
    this.schedule(this.waitMs);
  }

  /** Saves at once. */
  saveNow(): void {
    this.cancel();
    const startedAt = performance.now();
    const saved = this.save();
    const blockedMs = performance.now() - startedAt;
    this.waitMs = Math.min(MAX_WAIT_MS, Math.max(MIN_WAIT_MS, blockedMs * WAIT_PER_BLOCKED_MS));
    if (!saved) this.saveSoon();
  }

  /** Saves at once if a save is pending. */
  flush(): void {
    if (this.unsavedSince !== null) this.saveNow();
  }

  /** Cancels the pending save. */
  cancel(): void {
    clearTimeout(this.timer);
    this.unsavedSince = null;
  }

  private schedule(ms: number): void {
    this.timer = setTimeout(() => {
      const now = performance.now();
      const overdue = now - (this.unsavedSince ?? now) >= MAX_WAIT_MS;
      if (overdue || now - this.lastInput >= INPUT_PAUSE_MS) this.saveNow();
      else this.schedule(INPUT_PAUSE_MS);
    }, ms);
  }
}
