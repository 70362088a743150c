import { prefixFor } from '../hand-in/result-store';
import { warnOfLeaving } from '../shared/leaving';
import type { ActivityStore } from './activity-store';

/** Notices when games cannot be stored, so that the page can say so at once, and again after a reload. */
export class StorageWatch {
  /** The keys of the games that this tab could not store before it was reloaded. */
  private lost: readonly string[] = history.state?.unsaved ?? [];
  private noted: string = this.lost.join();
  private hasRoom = false;

  /** With `warns`, leaving the page asks first while answers are not stored. */
  constructor(
    private readonly store: ActivityStore,
    warns: boolean,
  ) {
    const warn = (event: BeforeUnloadEvent): void => {
      if (store.results.isAtRisk()) warnOfLeaving(event);
    };
    if (warns && store.persists) addEventListener('beforeunload', warn);
  }

  /** Whether the storage is full or blocked. Call it after each change. */
  check(): boolean {
    if (!this.store.persists) return false;
    const { texts } = this.store.results;
    const unsaved = [...this.lost, ...texts.unsaved];
    // The tab's history is the one thing left that outlasts a reload.
    if (unsaved.join() !== this.noted) history.replaceState({ unsaved }, '');
    this.noted = unsaved.join();
    this.hasRoom ||= texts.hasRoom();
    return texts.unsaved.length > 0 || !this.hasRoom;
  }

  /** Whether a reload lost some of a player's work. It says so once. */
  lostWorkOf(player: string): boolean {
    const before = this.lost.length;
    this.lost = this.lost.filter(key => !key.startsWith(prefixFor(player)));
    return this.lost.length < before;
  }
}
