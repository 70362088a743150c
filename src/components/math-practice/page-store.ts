import type { PracticeStore } from '../../browser/practice-store';
import { warnOnce } from '../../browser/warnings';
import { HostedProgress } from '../../storage/progress/hosted-progress';
import type { Change } from '../../storage/progress/progress';
import type { Store } from './app';

/** Work is late after this long. A long history is saved less often, so each result adds a little. */
const [LATE_MS, LATE_MS_PER_RESULT] = [4000, 10];

/** A page's `store`. It also tells when a save is slow, and reports failures to the page's author. */
export class PageStore extends HostedProgress implements Store {
  isLate = false;
  private lateTimer?: ReturnType<typeof setTimeout>;
  private onLoaded?: () => void;

  constructor(
    store: PracticeStore,
    player: string,
    private readonly onUpdate: () => void,
  ) {
    super(store, player, () => this.afterExchange());
  }

  /** Settles only when a load has worked, so that nobody practises without their progress. */
  open(): Promise<void> {
    void this.load();
    return new Promise(resolve => (this.onLoaded = resolve));
  }

  override add(name: string, change: Change): void {
    super.add(name, change);
    this.watch();
  }

  private watch(): void {
    this.lateTimer ??= setTimeout(
      () => {
        this.isLate = this.isAtRisk;
        this.onUpdate();
      },
      LATE_MS + LATE_MS_PER_RESULT * this.resultsOf().size,
    );
  }

  private afterExchange(): void {
    if (this.faults.size > 0)
      warnOnce('math-practice', `"store" failed, and is being tried again. ${String(this.error)}`);
    else {
      clearTimeout(this.lateTimer);
      [this.lateTimer, this.isLate] = [undefined, false];
      if (this.isAtRisk) this.watch();
    }
    if (this.isLoaded) this.onLoaded?.();
    this.onUpdate();
  }
}
