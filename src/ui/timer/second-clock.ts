/** A timed game's one timer. It fires when the displayed seconds change, and never while the game waits. */
export class SecondClock {
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly onTick: () => void) {}

  /** Sets the timer for a deadline on the clock of `performance.now`, or stops it for null. */
  set(deadline: number | null): void {
    clearTimeout(this.timer);
    if (deadline === null) return;
    const left = deadline - performance.now();
    this.timer = setTimeout(this.onTick, left > 0 ? Math.ceil(left % 1000 || 1000) : 0);
  }
}
