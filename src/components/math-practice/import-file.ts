// Opening a file of saved progress, and bringing back a child who was erased.
import { playerKey } from '../../engine/core/names';
import type { StringKey } from '../../locales/strings';
import { giveAnimals } from '../../storage/progress/animals';
import type { Child } from '../../storage/progress/child';
import type { ErasedChildren } from '../../storage/progress/erased-children';
import { countAdded, importChild, type Added } from '../../storage/progress/join-child';
import { shownName } from '../../storage/progress/listed-pupil';
import { MAX_MEGABYTES, readProgressFile, type SavedChild } from '../../storage/progress/progress-file';
import type { ProgressStore } from '../../storage/progress/progress-store';
import type { App, ImportQuestion, Message } from './app';
import { isKnown } from './names';
import { isolated } from './pieces';

/** A name is cut to this length, so that a number can be added within the limit. */
const MAX_NAME_STEM = 90;

/** A file of more bytes than this takes a moment on a tablet. */
const SLOW_BYTES = 2e6;

/** A file's text, or null when it cannot be read. Unlike `file.text()`, a `FileReader` follows UTF-16's byte order mark. */
function textOf(file: File): Promise<string | null> {
  const reader = new FileReader();
  return new Promise(resolve => {
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsText(file);
  });
}

/** The children in a file that the element can take. When there are none, it says why. */
export async function childrenIn(app: App, file: File): Promise<SavedChild[]> {
  const name = shownName({ name: app.settings.player ?? '', label: app.current?.child.label });
  const values = { file: isolated(file.name), n: MAX_MEGABYTES, name: isolated(name) };
  const refuse = (key: StringKey): never[] => {
    app.tell({ key, values, isFault: true });
    return [];
  };
  if (file.size > MAX_MEGABYTES * 1e6) return refuse('dailyBigFile');
  if (file.size > SLOW_BYTES) app.tell({ key: 'dailyOpening', values });
  const text = await textOf(file);
  if (text === null) return refuse('dailyDamagedFile');
  const read = readProgressFile(text);
  if (!read.ok) {
    const { code } = read.error;
    return refuse(code === 'newer' ? 'dailyNewerFile' : code === 'field' ? 'dailyDamagedFile' : 'dailyOtherFile');
  }
  const { player } = app.settings;
  if (!player) return read.value;
  const own =
    read.value.find(({ child }) => child.id === app.current?.child.id) ??
    read.value.find(({ child }) => playerKey(child.name) === playerKey(player));
  return own ? [own] : refuse('dailyNotTheirs');
}

/** Adds some saved children to the element's store, one by one. */
export class Import {
  private readonly names: string[] = [];
  private added: Added = { results: 0, answers: 0, erased: 0 };

  constructor(
    private readonly app: App,
    private readonly erased?: ErasedChildren,
  ) {}

  /** Adds a child's own file to their progress. */
  async intoPlayer(saved: SavedChild, player: string): Promise<void> {
    await this.add(saved, player);
    this.app.tell(...this.summary());
  }

  /** Adds children to the device. It asks about one who was erased from it, or whose name someone else may have. */
  async intoDevice(children: readonly SavedChild[], isUndo: boolean = false): Promise<void> {
    const { app } = this;
    const device = app.device as ProgressStore;
    for (const saved of children) {
      const { id, name } = saved.child;
      const shown = shownName(saved.child);
      const same = [...device.children.values()].find(child => child.id === id);
      if (!same && !isUndo && device.erasedChildren.has(id) && !(await this.ask('dailyBringBack', shown))) continue;
      const isOther = !same && device.progressOf(name).child && !(await this.ask('dailySameChild', shown));
      await this.add(saved, isOther ? await this.unusedName(saved.child) : (same?.name ?? name));
    }
    app.show({ name: 'names' }, null);
    const names = app.view.i18n.list(this.names.map(isolated));
    app.tell(...(names ? [{ key: 'dailyOpened' as const, values: { names } }] : []), ...this.summary());
  }

  /** Going back gives no answer, which leaves the rest of the file out. */
  private ask(key: ImportQuestion['key'], name: string): Promise<boolean> {
    return new Promise(answer => this.app.show({ name: 'grown-ups', importing: { key, name, answer } }, null));
  }

  private async add(saved: SavedChild, givenName: string): Promise<void> {
    const { store, device } = this.app;
    const before = device ? await store.fetch(givenName) : store.progressOf(givenName);
    const name = before.child?.name ?? givenName;
    // The file may be older than the copy that was erased in this tab, so both are imported.
    const copies = [saved, ...(this.erased?.list.filter(({ child }) => child.id === saved.child.id) ?? [])];
    const after = copies.reduce((progress, copy) => importChild(store, progress, copy, name), before);
    // A child who was here already finds their tile by their animal, so the newcomer is the one to get another.
    const others = [...(device?.children.values() ?? [])].filter(({ id }) => id !== saved.child.id);
    for (const child of giveAnimals([...others, after.child as Child])) store.add(child.name, { child });
    await device?.flush();
    this.erased?.remove(saved.child.id);
    this.names.push(shownName(after.child as Child));
    this.added = countAdded(before, after, this.added);
  }

  private summary(): Message[] {
    const { results, answers, erased } = this.added;
    const removed: Message[] = erased > 0 ? [{ key: 'dailyRemoved', values: { n: erased } }] : [];
    return [{ key: 'dailyAdded', values: { results, answers } }, ...removed];
  }

  private async unusedName({ name }: Child): Promise<string> {
    for (let number = 2; ; number++) {
      const numbered = `${[...name].slice(0, MAX_NAME_STEM).join('')} ${number}`;
      if (!(await isKnown(this.app, numbered))) return numbered;
    }
  }
}
