import { SecondClock } from '../../ui/timer/second-clock';

/** The time that is left on a screen. */
export class Countdown {
  /** The screen's whole time, or null when it has no limit. */
  seconds: number | null = null;
  /** When the time is up, on the clock of `performance.now`. Null while it stands still. */
  private deadline: number | null = null;
  private pausedMs = 0;
  private readonly clock: SecondClock = new SecondClock(() => this.tick());

  /** `onSecond` is called when the seconds that are left change. */
  constructor(
    private readonly onSecond: () => void,
    private readonly onTimeUp: () => void,
  ) {}

  get msLeft(): number {
    return this.deadline === null ? this.pausedMs : this.deadline - performance.now();
  }

  get isRunning(): boolean {
    return this.deadline !== null;
  }

  /** Sets a screen's whole time, and stands still. */
  reset(seconds: number | null): void {
    this.pause();
    this.seconds = seconds;
    this.pausedMs = (seconds ?? 0) * 1000;
  }

  run(): void {
    if (this.seconds !== null) this.clock.set((this.deadline = performance.now() + this.msLeft));
  }

  pause(): void {
    this.pausedMs = this.msLeft;
    this.clock.set((this.deadline = null));
  }

  private tick(): void {
    if (this.msLeft <= 0) return this.onTimeUp();
    this.clock.set(this.deadline);
    this.onSecond();
  }
}
