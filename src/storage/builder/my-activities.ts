import { parseJson } from '../../engine/core/json';
import { fits, isAmount, oneOf } from '../../engine/core/shape';
import { TextStore } from '../text-store';

/** One entry of "My activities". */
export interface SavedActivity {
  /** The query of its address in the builder. */
  readonly query: string;
  /** When it was last changed, opened or shared, in milliseconds since 1970. */
  readonly usedAt: number;
}

/** How the form changed: by editing values, or by picking something that replaced them all, such as another game. */
export type ChangeKind = 'edited' | 'picked';

/** The entry that this tab made and is still working on. */
export interface CurrentActivity extends SavedActivity {
  readonly step: ChangeKind;
}

const FORMAT = 'math-game-activity';
const VERSION = 1;
const PREFIX = `${FORMAT}:`;

/**
 * The activities made on this device, each under a key of its own, so that tabs never write over each other. Edits
 * overwrite the current entry. Once an entry is shared, left or reopened it is final, and an edit makes a new one.
 */
export class MyActivities {
  private readonly storage: TextStore = new TextStore('localStorage');

  /** `current` comes from before a reload. */
  constructor(public current: CurrentActivity | null) {}

  /** Whether something could not be stored. */
  get isFailing(): boolean {
    return this.storage.unsaved.length > 0;
  }

  /** The entries, the one used last first. */
  list(): SavedActivity[] {
    return this.storage
      .keys(PREFIX)
      .flatMap(key => this.find(key.slice(PREFIX.length)) ?? [])
      .sort((a, b) => b.usedAt - a.usedAt);
  }

  /** Saves the form's new contents. An entry that was edited by hand is overwritten only by further edits, never by a pick. */
  autosave(query: string, step: ChangeKind): void {
    const { current } = this;
    if (query === current?.query) return;
    // The time differs once another tab has opened or shared it.
    const isOwn = current !== null && this.find(current.query)?.usedAt === current.usedAt;
    if (isOwn && (step === 'edited' || current.step === 'picked')) this.remove(current);
    const isNew = this.entriesFor(query).length === 0;
    const entry = this.save(query);
    this.current = isNew ? { ...entry, step } : null;
  }

  /** Saves an activity as a final entry, which later edits do not overwrite. */
  save(query: string): SavedActivity {
    const entry = { query, usedAt: Date.now() };
    const reordered = this.entriesFor(query).filter(other => other.query !== query);
    this.put(entry);
    if (!this.isFailing) reordered.forEach(other => this.remove(other));
    this.current = null;
    return entry;
  }

  /** Stores an entry with its own time. */
  put({ query, usedAt }: SavedActivity): void {
    this.storage.set(PREFIX + query, JSON.stringify({ format: FORMAT, version: VERSION, usedAt }));
  }

  /** Erases an entry. */
  remove({ query }: SavedActivity): void {
    this.storage.remove(PREFIX + query);
  }

  /** The entries of one activity. Another release may have written its parameters in another order. */
  private entriesFor(query: string): SavedActivity[] {
    const sorted = (text: string): string => text.split('&').sort().join('&');
    return this.list().filter(entry => sorted(entry.query) === sorted(query));
  }

  private find(query: string): SavedActivity | null {
    const data = parseJson(this.storage.get(PREFIX + query));
    const isValid = fits(data, { version: oneOf([VERSION]), usedAt: isAmount });
    return isValid ? { query, usedAt: (data as SavedActivity).usedAt } : null;
  }
}
