// The school's look stays on the device. It is in IndexedDB, since 2 MB in `localStorage` would take much of its small quota.
import type { DBSchema } from 'idb';
import { defineDatabase } from '../database';

/** A designer's style sheet, ready for the downloads. */
export interface DesignerCss {
  /** The name of its file. */
  readonly name: string;
  readonly css: string;
  /** Whether it names fonts, pictures or style sheets that are not inside it. */
  readonly needsOtherFiles: boolean;
}

interface Schema extends DBSchema {
  files: { key: 'css'; value: DesignerCss & { readonly format: string; readonly version: number } };
}

const FORMAT = 'math-game-look';
const VERSION = 1;

const withDatabase = defineDatabase<Schema>(FORMAT, ['files']);

/** The CSS file that was in use last, or null. */
export async function loadLook(): Promise<DesignerCss | null> {
  const stored = await withDatabase(false, database => database.get('files', 'css')).catch(() => null);
  return stored?.version === VERSION ? stored : null;
}

/** Saves a CSS file, or erases it when given null. Returns whether that worked. */
export function saveLook(file: DesignerCss | null): Promise<boolean> {
  const writing = withDatabase<unknown>(file !== null, database =>
    file
      ? database.put('files', { ...file, format: FORMAT, version: VERSION }, 'css')
      : database.delete('files', 'css'),
  );
  return writing.then(
    () => true,
    () => false,
  );
}
