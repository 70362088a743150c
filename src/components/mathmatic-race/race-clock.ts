import { nextDeadline, type RaceState } from '../../engine/games/race/moves';

/** The race's one timer. It wakes when the seconds on show change, and never while the race waits. */
export class RaceClock {
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly onTick: () => void) {}

  /** Sets the timer for a state, or stops it for null. */
  follow(state: RaceState | null): void {
    clearTimeout(this.timer);
    const deadline = state && nextDeadline(state);
    if (deadline === null) return;
    const left = deadline - performance.now();
    this.timer = setTimeout(this.onTick, left > 0 ? Math.ceil(left % 1000 || 1000) : 0);
  }
}
