import { msg, str } from '@lit/localize';
import { libraries, type Libraries } from './libraries';

/** A library's script did not load. The message is for the teacher. */
export class LibraryError extends Error {}

/** Gives a library, and loads it first if need be. It throws a {@link LibraryError}. */
export async function loadLibrary<Name extends keyof Libraries>(name: Name): Promise<Libraries[Name]> {
  const file = `libraries/${name}.js`;
  // `load-file` needs a built page, and this also runs in Node, where the libraries are imported.
  if (!libraries[name]) await (await import('./load-file')).loadFile(file);
  const library = libraries[name];
  if (!library) throw new LibraryError(msg(str`${file} did not load. Check your connection, and try again.`));
  return library as Libraries[Name];
}
