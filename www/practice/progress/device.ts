import { joinMemories } from '../../../src/browser/memory-slot';
import { randomText } from '../../../src/browser/random-text';
import { playerKey } from '../../../src/engine/core/names';
import type { Session } from '../../../src/engine/games/lookup';
import { prefixFor, readKeptResult, RESULT_PREFIX, ResultStore, type KeptResult } from '../../hand-in/result-store';
import { TextStore } from '../../../src/storage/text-store';
import { countOf } from '../path/knowledge';
import { CHILD_FORMAT, joinLogs, readChild, rowFor, type Child } from './child';
import { Memories } from './memories';
import { closed, isOpenPractice, type PracticeRecord } from './practice-record';
import type { Progress } from './progress-file';

/** The characters that one practice may add, with a new child's whole memory. */
const ROOM = 20_000;

const keyOf = (name: string): string => `${CHILD_FORMAT}:${playerKey(name)}`;

/** Of two copies of a result, the one that got further. It is handed in if either copy of that work was. */
function laterOf(a: KeptResult, b: KeptResult): KeptResult {
  const lead = a.session.attempts.length - b.session.attempts.length || a.session.revision - b.session.revision;
  return lead === 0 ? { ...a, handedIn: a.handedIn || b.handedIn } : lead > 0 ? a : b;
}

/** The children who practise on this device. Each change starts from what is stored, so that another tab's work is kept. */
export class Device {
  readonly texts: TextStore = new TextStore('localStorage');
  readonly results: ResultStore = new ResultStore(this.texts);
  readonly memories: Memories = new Memories();

  /** Whether closing the page would lose anything. */
  get hasUnsaved(): boolean {
    return this.texts.unsaved.length > 0 || this.memories.hasUnsaved;
  }

  /** Every child, and whether there is any other whose record cannot be read. */
  list(): { children: Child[]; hasUnreadable: boolean } {
    const read = this.texts.keys(`${CHILD_FORMAT}:`).map(key => readChild(this.texts.get(key)));
    return { children: read.flatMap(one => (one.ok ? one.value : [])), hasUnreadable: read.some(one => !one.ok) };
  }

  /** The child with any spelling of a name. */
  find(name: string): Child | null {
    const read = readChild(this.texts.get(keyOf(name)));
    return read.ok ? read.value : null;
  }

  /** Whether a name belongs to a later release's record, which must be left alone. */
  isReserved(name: string): boolean {
    const read = readChild(this.texts.get(keyOf(name)));
    return !read.ok && read.error.code === 'newer';
  }

  /** Whether anyone has played under a name, on this page or from a teacher's link. */
  knows(name: string): boolean {
    return !!this.find(name) || this.results.has(name) || Object.keys(this.memories.load(name).facts).length > 0;
  }

  /** The child with a name, who is added if there is none. */
  add(name: string): Child {
    return (
      this.find(name) ?? this.keep({ format: CHILD_FORMAT, version: 1, id: randomText(6), name, start: null, log: [] })
    );
  }

  /** Changes a child's record, unless they have been erased. */
  change(name: string, change: (child: Child) => Partial<Child>): void {
    const child = this.find(name);
    if (child) this.keep({ ...child, ...change(child) });
  }

  /** Puts a practice in its child's log. A year's log is long, so this is not done for each answer. */
  log(name: string, session: Session): void {
    const row = rowFor(session, countOf(this.memories.load(name), 'known'));
    this.change(name, ({ log }) => ({ log: joinLogs(log, [row]) }));
  }

  /** A child's practices that can be carried on. Only those are read, since there may be sixty others. */
  openPractices(name: string): KeptResult[] {
    const texts = this.texts.keys(prefixFor(name)).map(key => this.texts.get(key));
    const playing = texts
      .filter(text => text?.includes('"outcome":"playing"'))
      .flatMap(text => readKeptResult(text) ?? []);
    return playing.filter(isOpenPractice).sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Logs a child's open practices, in case the page was closed without warning, and ends those that `isOver`. */
  settle(name: string, isOver: (result: KeptResult) => boolean): void {
    for (const open of this.openPractices(name)) {
      this.log(name, open.session);
      if (isOver(open)) this.results.keep({ ...open, session: closed(open.session as PracticeRecord) });
    }
  }

  /** When the storage is nearly full, erases results that a teacher has, oldest first, until a practice fits. */
  makeRoom(): void {
    const { texts, results } = this;
    if (texts.hasRoom(ROOM)) return;
    const handedIn = texts
      .keys(RESULT_PREFIX)
      .map(key => texts.get(key))
      .flatMap(text => (text?.includes('"handedIn":true') && readKeptResult(text)) || [])
      .filter(result => result.handedIn && result.session.outcome !== 'playing');
    for (const result of handedIn.sort((a, b) => a.savedAt - b.savedAt)) {
      results.erase(result);
      if (texts.hasRoom(ROOM)) return;
    }
  }

  /** All that the device has of a child. */
  progressOf({ name }: Child): Progress {
    return { child: this.add(name), memory: this.memories.load(name), results: this.results.resultsOf(name) };
  }

  /** Joins some progress to what the device has under a name. Joining the same twice changes nothing. */
  join({ child, memory, results }: Progress, givenName: string): void {
    const own = this.find(givenName);
    const name = own?.name ?? givenName;
    // The file's id is taken, so that its next copy is known as the same child.
    this.keep({
      ...child,
      ...own,
      id: child.id,
      name,
      start: own?.start ?? child.start,
      log: joinLogs(own?.log ?? [], child.log),
    });
    this.memories.save(name, joinMemories(this.memories.load(name), memory));
    for (const result of results) {
      const named = { ...result, session: { ...result.session, player: name } };
      this.results.keep(laterOf(this.results.latest(named) ?? named, named));
    }
  }

  /** Erases all that {@link progressOf} gives. */
  erase({ name }: Child): void {
    this.texts.remove(keyOf(name));
    this.memories.save(name, null);
    for (const result of this.results.resultsOf(name)) this.results.erase(result);
  }

  private keep(child: Child): Child {
    this.texts.set(keyOf(child.name), JSON.stringify(child));
    return child;
  }
}
