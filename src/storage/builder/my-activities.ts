import { fits, isAmount, oneOf, parseJson } from '../../engine/core/shape';
import { TextStore } from '../text-store';

/** One entry of "My activities". */
export interface KeptActivity {
  /** The query of its address in the builder. */
  readonly query: string;
  /** When it was last changed, opened or shared, in milliseconds from 1970. */
  readonly usedAt: number;
}

/** How the form came to hold something else: by a change of values, or by one press that replaced them. */
export type Step = 'edited' | 'picked';

/** The entry that this tab made and is still working on. */
export interface WorkInHand extends KeptActivity {
  readonly step: Step;
}

const FORMAT = 'math-game-activity';
const VERSION = 1;
const PREFIX = `${FORMAT}:`;

/**
 * The activities made on this device, each under a key of its own, so that tabs never write over each other.
 * The entry in hand follows the teacher's edits. Once shared, left or opened again it stays, and an edit makes a new one.
 */
export class MyActivities {
  private readonly texts: TextStore = new TextStore('localStorage');

  /** `inHand` comes from before a reload. */
  constructor(public inHand: WorkInHand | null) {}

  /** Whether something could not be stored. */
  get isFailing(): boolean {
    return this.texts.unsaved.length > 0;
  }

  /** The entries, the one used last first. */
  list(): KeptActivity[] {
    return this.texts
      .keys(PREFIX)
      .flatMap(key => this.find(key.slice(PREFIX.length)) ?? [])
      .sort((a, b) => b.usedAt - a.usedAt);
  }

  /** Keeps the form's new contents. Choices made by hand are replaced only by further edits. */
  follow(query: string, step: Step): void {
    const { inHand } = this;
    if (query === inHand?.query) return;
    // The time differs once another tab has opened or shared it.
    const isOwn = inHand !== null && this.find(inHand.query)?.usedAt === inHand.usedAt;
    if (isOwn && (step === 'edited' || inHand.step === 'picked')) this.remove(inHand);
    const isNew = !this.find(query);
    const entry = this.keep(query);
    this.inHand = isNew ? { ...entry, step } : null;
  }

  /** Keeps an activity as it is, whatever the teacher changes next. */
  keep(query: string): KeptActivity {
    const entry = { query, usedAt: Date.now() };
    this.put(entry);
    this.inHand = null;
    return entry;
  }

  /** Stores an entry with its own time. */
  put({ query, usedAt }: KeptActivity): void {
    this.texts.set(PREFIX + query, JSON.stringify({ format: FORMAT, version: VERSION, usedAt }));
  }

  /** Erases an entry. */
  remove({ query }: KeptActivity): void {
    this.texts.remove(PREFIX + query);
  }

  private find(query: string): KeptActivity | null {
    const data = parseJson(this.texts.get(PREFIX + query));
    const isSound = fits(data, { version: oneOf([VERSION]), usedAt: isAmount });
    return isSound ? { query, usedAt: (data as KeptActivity).usedAt } : null;
  }
}
