/* eslint-disable kit/compatible -- In a browser that lacks this, the screen sleeps as usual. */

/** Keeps the screen awake. That needs HTTPS, and a browser may refuse, as when the battery is low. */
export class WakeLock {
  private request?: Promise<WakeLockSentinel | undefined>;

  /**
   * Takes the lock or lets it go. A refused one is asked for again at the next call. A browser drops it while the page
   * is hidden, so call this whenever that changes.
   */
  set(isWanted: boolean): void {
    if (isWanted && !document.hidden) {
      this.request ??= navigator.wakeLock?.request('screen').catch(() => (this.request = undefined));
    } else {
      void this.request?.then(lock => lock?.release());
      this.request = undefined;
    }
  }
}
