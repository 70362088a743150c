/** Runs an element's method calls in the order that they were made, even when one must wait for a download. */
export class CallQueue {
  private waiting = 0;
  private last?: Promise<unknown>;

  /** Whether a call is still to run. */
  get isWaiting(): boolean {
    return this.waiting > 0;
  }

  /** Runs a call after `download` and all earlier calls. With nothing to wait for, it runs before this returns. */
  async run<T>(call: () => T | Promise<T>, download?: Promise<unknown>): Promise<T> {
    if (download || this.isWaiting) {
      this.waiting++;
      await (this.last = Promise.all([this.last, download]));
      this.waiting--;
    }
    return call();
  }
}
