import { TextStore } from '../text-store';
import { progressFileParts, readProgressFile, writeSavedChild, type SavedChild } from './progress-file';

const PREFIX = 'math-game-erased:';

/** The children who were erased in this tab. They can be brought back after a reload, and are gone when it closes. */
export class ErasedChildren {
  private readonly texts: TextStore = new TextStore('sessionStorage');
  /** Each erased child. */
  list: readonly SavedChild[] = this.texts.keys(PREFIX).flatMap(key => {
    const file = readProgressFile(this.texts.get(key) ?? '');
    return file.ok ? file.value : [];
  });

  /** Whether a reload would end the chance to bring someone back. */
  get hasUnsaved(): boolean {
    return this.texts.unsaved.length > 0;
  }

  /** Adds a child who is about to be erased. */
  add(saved: SavedChild): void {
    this.remove(saved.child.id);
    this.list = [...this.list, saved];
    this.texts.set(PREFIX + saved.child.id, progressFileParts([writeSavedChild(saved)]).join(''));
  }

  /** Forgets a child who is on the device again. */
  remove(id: string): void {
    this.list = this.list.filter(({ child }) => child.id !== id);
    this.texts.remove(PREFIX + id);
  }
}
