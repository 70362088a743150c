import { TextStore } from '../../../src/storage/text-store';
import { readProgress, writeProgress, type Progress } from './progress-file';

const PREFIX = 'math-game-erased:';

/** The children who were erased in this tab. They can be brought back after a reload, and are gone when it closes. */
export class ErasedChildren {
  private readonly texts: TextStore = new TextStore('sessionStorage');

  /** Whether a reload would end the chance to bring someone back. */
  get hasUnsaved(): boolean {
    return this.texts.unsaved.length > 0;
  }

  /** Each erased child. */
  list(): Progress[] {
    const read = this.texts.keys(PREFIX).map(key => readProgress(this.texts.get(key) ?? ''));
    return read.flatMap(one => (one.ok ? one.value : []));
  }

  /** Holds on to a child who is about to be erased. */
  hold(progress: Progress): void {
    this.texts.set(PREFIX + progress.child.id, writeProgress([progress]));
  }

  /** Lets go of a child who is on the device again. */
  release({ child }: Progress): void {
    this.texts.remove(PREFIX + child.id);
  }
}
