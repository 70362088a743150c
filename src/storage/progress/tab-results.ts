import { playerKey } from '../../engine/core/names';
import type { TextStore } from '../text-store';
import {
  packResult,
  readResult,
  resultKey,
  type GameResult,
  type ResultStore,
  type StorageFault,
  type StoredResult,
} from './result';

/** Games that end with the tab, for play without `ask-name`. */
export class TabResults implements ResultStore {
  readonly faults: Set<StorageFault> = new Set();
  private readonly results: Map<string, StoredResult> = new Map();
  private isDamaged = false;

  /** Without `storage`, nothing outlasts the page. */
  constructor(private readonly storage: TextStore | null) {}

  async load(player: string): Promise<void> {
    for (const key of this.storage?.keys(resultKey({ player, id: '' })) ?? []) {
      const result = readResult(this.storage?.get(key));
      if (result) this.results.set(result.session.head.id, result);
      else this.storage?.remove(key);
      this.isDamaged ||= !result;
    }
    await this.flush();
  }

  resultsOf(player: string): Map<string, StoredResult> {
    return new Map([...this.results].filter(([, { session }]) => playerKey(session.head.player) === playerKey(player)));
  }

  save(...results: GameResult[]): void {
    for (const stored of results.map(packResult)) {
      this.results.set(stored.session.head.id, stored);
      this.storage?.set(resultKey(stored.session.head), JSON.stringify(stored));
    }
    void this.flush();
  }

  erase({ session }: GameResult): void {
    this.results.delete(session.id);
    this.storage?.remove(resultKey(session));
  }

  async flush(): Promise<void> {
    if (this.storage?.unsaved.length) this.faults.add('not-saved');
    else this.faults.clear();
  }

  reportDamage(): boolean {
    const { isDamaged } = this;
    this.isDamaged = false;
    return isDamaged;
  }
}
