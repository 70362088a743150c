// The school's look stays on the device. It is in IndexedDB, since 2 MB in `localStorage` would crowd out pupils' results.
import type { DBSchema } from 'idb';
import { databaseNamed } from '../../src/storage/database';
import type { DesignerCss } from './designer-css';

interface Schema extends DBSchema {
  files: { key: 'css'; value: DesignerCss & { readonly format: string; readonly version: number } };
}

const FORMAT = 'math-game-look';
const VERSION = 1;

const withDatabase = databaseNamed<Schema>(FORMAT, ['files']);

/** The CSS file that was in use last, or null. */
export async function loadKeptCss(): Promise<DesignerCss | null> {
  const kept = await withDatabase(false, database => database.get('files', 'css')).catch(() => null);
  return kept?.version === VERSION ? kept : null;
}

/** Keeps a CSS file, or erases it when given null. Gives whether that worked. */
export function keepCss(file: DesignerCss | null): Promise<boolean> {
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
