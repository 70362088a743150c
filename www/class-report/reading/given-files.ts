import { MOST_FILES } from './limits';

/** A file that the teacher gave. `name` includes its folders, which often name the pupil. */
export interface GivenFile {
  readonly name: string;
  readonly size: number;
  readonly bytes: () => Promise<ArrayBuffer>;
  /** Its first bytes, which tell what kind of file it is. */
  readonly start: () => Promise<ArrayBuffer>;
  /** Present when it was text to begin with, and so needs no decoding. */
  readonly text?: string;
}

/** Whether a path is of something that an operating system puts into folders. No pupil handed that in. */
export function isClutter(path: string): boolean {
  return /(^|\/)(\.[^/.][^/]*|__MACOSX|thumbs\.db|desktop\.ini)(\/|$)/i.test(path);
}

const pathOf = ({ fullPath }: FileSystemEntry): string => fullPath.replace(/^\//, '');

function given(file: File, name: string = file.name): GivenFile {
  return {
    name,
    // The browser stops to ask the disk for a size, so it is not asked before the files are counted.
    get size() {
      return file.size;
    },
    bytes: () => file.arrayBuffer(),
    start: () => file.slice(0, 200).arrayBuffer(),
  };
}

/** The files of a file input, which may have picked a folder. */
export function pickedFiles(files: Iterable<File>): GivenFile[] {
  return [...files].flatMap(file => {
    const path = file.webkitRelativePath;
    // The chosen folder itself is never clutter.
    return isClutter(path.replace(/^[^/]*\//, '')) ? [] : given(file, path || file.name);
  });
}

/** The files that were just chosen in a file input. It empties the input, or choosing the same file again would fire no event. */
export function takeChosenFiles({ target }: Event): GivenFile[] {
  const input = target as HTMLInputElement;
  const files = pickedFiles(input.files ?? []);
  input.value = '';
  return files;
}

/** The files of a paste. A spreadsheet or a word processor adds a picture of the text that was copied, which is passed over. */
export function pastedFiles(clipboard: DataTransfer): GivenFile[] {
  if (clipboard.types.includes('text/html') && clipboard.getData('text/plain').trim()) return [];
  // Browsers call a screenshot from the clipboard image.png.
  return [...clipboard.files].map(file => given(file, file.name === 'image.png' ? 'Pasted picture' : file.name));
}

/** Text that was pasted or dropped, as a file. */
export function textAsFile(name: string, text: string): GivenFile {
  const { buffer } = new TextEncoder().encode(text);
  return { name, text, size: buffer.byteLength, bytes: async () => buffer, start: async () => buffer };
}

function unreadable(name: string): GivenFile {
  const fail = (): Promise<never> => Promise.reject(new Error(name));
  return { name, size: 0, bytes: fail, start: fail };
}

/** Adds the files in and below a folder. It stops once there are too many, as a whole disk may have been dropped. */
async function collect(folder: FileSystemDirectoryEntry, found: GivenFile[]): Promise<void> {
  const reader = folder.createReader();
  while (found.length <= MOST_FILES) {
    // Each call gives the next few entries, and none at the end.
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return;
    const kept = entries.filter(entry => !isClutter(entry.name));
    found.push(...(await Promise.all(kept.filter(entry => entry.isFile).map(fileOf))));
    for (const entry of kept) if (entry.isDirectory) await collectOrName(entry, found);
  }
}

function fileOf(entry: FileSystemEntry): Promise<GivenFile> {
  const name = pathOf(entry);
  return new Promise(resolve =>
    (entry as FileSystemFileEntry).file(
      file => resolve(given(file, name)),
      () => resolve(unreadable(name)),
    ),
  );
}

async function collectOrName(folder: FileSystemEntry, found: GivenFile[]): Promise<void> {
  await collect(folder as FileSystemDirectoryEntry, found).catch(() => found.push(unreadable(pathOf(folder))));
}

/** The files of a drop, those in folders too. Call it during the event: the browser empties the transfer afterwards. */
export async function droppedFiles({ items }: DataTransfer): Promise<GivenFile[]> {
  const dropped = [...items].map(item => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const found: GivenFile[] = [];
  for (const { entry, file } of dropped) {
    if (entry?.isDirectory) await collectOrName(entry, found);
    else if (file) found.push(given(file));
  }
  return found;
}
