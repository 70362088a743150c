import { randomText } from '../../../src/browser/random-text';
import { CLASS_FORMAT } from '../../../src/storage/class/class-file';
import { migrateList } from '../../../src/storage/class/class-list';
import {
  deleteClass,
  savedClasses,
  loadClass,
  NewerClassError,
  storeEntries,
  type SavedClass,
} from '../../../src/storage/class/class-store';
import {
  emptyMarkbook,
  entriesOf,
  entriesAddedSince,
  withEntries,
  type Entries,
  type Markbook,
} from '../../../src/storage/class/markbook';
import { setTabClassId, tabClassId } from '../../../src/storage/class/tab-class';

/** What has gone wrong with storing the class. */
export type ClassFault = 'blocked' | 'newer' | 'not-opened' | 'not-found' | 'not-stored' | 'deleted-elsewhere';

/** The class that a tab has open, and whether it is saved on the device. */
export interface OpenClassState {
  readonly book: Markbook;
  readonly isSaved: boolean;
  /** All the classes on the device. */
  readonly classes: readonly SavedClass[];
  readonly fault: ClassFault | null;
}

function faultOf(error: unknown, otherwise: ClassFault): ClassFault {
  if (error instanceof NewerClassError) return 'newer';
  return error instanceof DOMException && error.name === 'SecurityError' ? 'blocked' : otherwise;
}

/** A new class with nothing in it. */
export function newMarkbook(): Markbook {
  return emptyMarkbook(randomText(12));
}

/** The open class. Once it is saved, each change goes to the device, and other tabs' changes come from it. */
export class OpenClass {
  state: OpenClassState = { book: newMarkbook(), isSaved: false, classes: [], fault: null };
  /** The markbook as far as the device is known to have it. */
  private stored: Markbook = this.state.book;
  private writes = 0;
  private queue: Promise<unknown> = Promise.resolve();
  /** The sync that is waiting in the queue. One is enough, and more would pile up behind a database that hangs. */
  private pendingSync: Promise<void> | null = null;
  private readonly channel: BroadcastChannel = new BroadcastChannel(CLASS_FORMAT);

  constructor(private readonly onChange: () => void) {
    this.channel.onmessage = () => void this.synchronise();
  }

  /** Whether the device has all of the class. After a fault, that is not known. */
  get isSynced(): boolean {
    return this.state.isSaved && this.stored === this.state.book && this.state.fault !== 'not-stored';
  }

  /** Adds entries. They show at once, and are stored soon after. */
  add(entries: Partial<Entries>): void {
    this.set({ book: withEntries(this.state.book, entries) });
    if (this.state.isSaved && !this.isSynced) void this.synchronise();
  }

  /** Shows a class that is not saved, in place of the open one. */
  replace(book: Markbook): Promise<void> {
    return this.runQueued(async () => {
      const { fault } = this.state;
      this.set({ book, isSaved: false, fault: fault === 'blocked' || fault === 'not-opened' ? fault : null });
    });
  }

  /** Opens the saved class with an id. Without one it opens this tab's, or else the one that was used last. */
  open(id?: string): Promise<void> {
    return this.runQueued(() => this.load(id));
  }

  /** Saves the class on the device. */
  save(): Promise<void> {
    return this.runQueued(async () => {
      if (this.state.isSaved) return;
      const { book } = this.state;
      try {
        await storeEntries(book.id, entriesOf(book), true);
      } catch (error) {
        return this.set({ fault: faultOf(error, 'not-stored') });
      }
      this.writes = NaN;
      this.stored = book;
      this.state = { ...this.state, isSaved: true };
      setTabClassId(book.id);
      this.channel.postMessage(book.id);
      await this.sync();
    });
  }

  /** Erases the class from the device, and opens an empty one. */
  delete(): Promise<void> {
    return this.runQueued(async () => {
      const { book, classes } = this.state;
      await deleteClass(book.id);
      setTabClassId(null);
      this.channel.postMessage(book.id);
      this.set({
        book: newMarkbook(),
        isSaved: false,
        classes: classes.filter(({ id }) => id !== book.id),
        fault: null,
      });
    });
  }

  /** Stores what the device lacks, and loads what other tabs have stored. After a failed open, it tries that again. */
  synchronise(): Promise<void> {
    return (this.pendingSync ??= this.runQueued(() => {
      this.pendingSync = null;
      return this.sync();
    }));
  }

  /** The same, but it does not wait for a database that has just failed, so the class can always be saved to a file. */
  async syncUnlessFailing(): Promise<void> {
    const done = this.synchronise();
    if (!this.state.fault) await done;
  }

  private async load(id?: string): Promise<void> {
    const shown = this.state.book;
    try {
      const classes = await savedClasses();
      this.set({ classes });
      const wanted = classes.find(saved => saved.id === (id ?? tabClassId())) ?? (id ? undefined : classes[0]);
      const loaded = wanted && (await loadClass(wanted.id));
      // What the teacher has entered during a slow open must not vanish.
      if (this.state.book !== shown) return this.set({ fault: null });
      if (!loaded) {
        this.set({ fault: (id ?? tabClassId()) ? 'not-found' : null });
        return setTabClassId(this.state.isSaved ? shown.id : null);
      }
      this.writes = loaded.writes;
      this.stored = withEntries(emptyMarkbook(wanted.id), loaded);
      setTabClassId(wanted.id);
      this.set({ book: this.stored, isSaved: true, fault: null });
      this.add({ decisions: migrateList(loaded.decisions) });
    } catch (error) {
      this.set({ fault: faultOf(error, 'not-opened') });
    }
  }

  private async sync(): Promise<void> {
    const { book, isSaved, fault } = this.state;
    const isEmpty = book.results.size + book.decisions.size === 0;
    if (!isSaved && fault === 'not-opened' && isEmpty) return this.load();
    try {
      await this.write();
      const classes = await savedClasses();
      const isCurrent = classes.find(({ id }) => id === book.id)?.writes === this.writes;
      if (isSaved && !isCurrent) await this.read();
      await this.write();
      this.set({ classes, ...((this.state.isSaved || fault === 'not-opened') && { fault: null }) });
    } catch (error) {
      if (isSaved) this.set({ fault: faultOf(error, 'not-stored') });
    }
  }

  private async write(): Promise<void> {
    const { book, isSaved } = this.state;
    if (!isSaved || book === this.stored) return;
    const writes = await storeEntries(book.id, entriesAddedSince(book, this.stored), false);
    if (writes === null) return this.set({ isSaved: false, fault: 'deleted-elsewhere' });
    // Any other count means that another tab wrote in between, and this one must read.
    if (writes === this.writes + 1) this.writes = writes;
    this.stored = book;
    this.channel.postMessage(book.id);
  }

  private async read(): Promise<void> {
    const { id } = this.state.book;
    const loaded = await loadClass(id);
    if (!loaded) return this.set({ isSaved: false, fault: 'deleted-elsewhere' });
    const book = withEntries(withEntries(this.state.book, loaded), { decisions: migrateList(loaded.decisions) });
    const onDevice = withEntries(emptyMarkbook(id), loaded);
    this.writes = loaded.writes;
    // The device may have lost what it had, if the class was erased and then saved again from an older file.
    this.stored = withEntries(onDevice, entriesOf(book)) === onDevice ? book : onDevice;
    this.set({ book });
  }

  private runQueued(task: () => Promise<void>): Promise<void> {
    const done = this.queue.then(task);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private set(change: Partial<OpenClassState>): void {
    this.state = { ...this.state, ...change };
    this.onChange();
  }
}
