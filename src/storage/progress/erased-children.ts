import { TextStore } from '../text-store';
import { progressFileParts, readProgressFile, writeSavedChild, type SavedChild } from './progress-file';

const PREFIX = 'math-game-erased:';

/** The children who were erased in this tab. They can be restored after a reload, and are gone when it closes. */
export class ErasedChildren {
  private readonly storage: TextStore = new TextStore('sessionStorage');
  /** Each erased child. */
  list: readonly SavedChild[] = this.storage.keys(PREFIX).flatMap(key => {
    const file = readProgressFile(this.storage.get(key) ?? '');
    return file.ok ? file.value : [];
  });

  /** Whether a reload would make it impossible to restore someone. */
  get hasUnsaved(): boolean {
    return this.storage.unsaved.length > 0;
  }

  /** Adds a child who is about to be erased. */
  add(saved: SavedChild): void {
    this.remove(saved.child.id);
    this.list = [...this.list, saved];
    this.storage.set(PREFIX + saved.child.id, progressFileParts([writeSavedChild(saved)]).join(''));
  }

  /** Forgets a child who is on the device again. */
  remove(id: string): void {
    this.list = this.list.filter(({ child }) => child.id !== id);
    this.storage.remove(PREFIX + id);
  }
}
