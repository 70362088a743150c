import { MAX_FILES } from './limits';
import { PASTED_PICTURE } from './stand-in-names';

/** A file that the teacher gave. `name` includes its folders, which often name the pupil. */
export interface InputFile {
  readonly name: string;
  readonly size: number;
  readonly bytes: () => Promise<ArrayBuffer>;
  /** Its first bytes, which tell what kind of file it is. */
  readonly start: () => Promise<ArrayBuffer>;
  /** Present when it was text to begin with, and so needs no decoding. */
  readonly text?: string;
}

/** Whether a path is of something that an operating system puts into folders. No pupil handed that in. */
export function isSystemFile(path: string): boolean {
  return /(^|\/)(\.[^/.][^/]*|__MACOSX|thumbs\.db|desktop\.ini)(\/|$)/i.test(path);
}

const pathOf = ({ fullPath }: FileSystemEntry): string => fullPath.replace(/^\//, '');

function inputFileOf(file: File, name: string = file.name): InputFile {
  return {
    name,
    // Reading `size` blocks on the disk, so this getter puts it off until the files have been counted.
    get size() {
      return file.size;
    },
    bytes: () => file.arrayBuffer(),
    start: () => file.slice(0, 200).arrayBuffer(),
  };
}

/** The files of a file input, which may have picked a folder. */
export function pickedFiles(files: Iterable<File>): InputFile[] {
  return [...files].flatMap(file => {
    const path = file.webkitRelativePath;
    // The chosen folder's own name is not checked.
    return isSystemFile(path.replace(/^[^/]*\//, '')) ? [] : inputFileOf(file, path || file.name);
  });
}

/** The files that were just chosen in a file input. It empties the input, or choosing the same file again would fire no event. */
export function takeChosenFiles({ target }: Event): InputFile[] {
  const input = target as HTMLInputElement;
  const files = pickedFiles(input.files ?? []);
  input.value = '';
  return files;
}

/** The files of a paste. A spreadsheet or a word processor adds a picture of the text that was copied, which is ignored. */
export function pastedFiles(clipboard: DataTransfer): InputFile[] {
  if (clipboard.types.includes('text/html') && clipboard.getData('text/plain').trim()) return [];
  // Browsers call a screenshot from the clipboard image.png.
  return [...clipboard.files].map(file => inputFileOf(file, file.name === 'image.png' ? PASTED_PICTURE : file.name));
}

/** Text that was pasted or dropped, as a file. */
export function textAsFile(name: string, text: string): InputFile {
  const { buffer } = new TextEncoder().encode(text);
  return { name, text, size: buffer.byteLength, bytes: async () => buffer, start: async () => buffer };
}

function unreadable(name: string): InputFile {
  const fail = (): Promise<never> => Promise.reject(new Error(name));
  return { name, size: 0, bytes: fail, start: fail };
}

/** Adds the files in and below a folder. It stops once there are too many, as a whole disk may have been dropped. */
async function collect(folder: FileSystemDirectoryEntry, found: InputFile[]): Promise<void> {
  const reader = folder.createReader();
  while (found.length <= MAX_FILES) {
    // Each call gives the next few entries, and none at the end.
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return;
    const wanted = entries.filter(entry => !isSystemFile(entry.name));
    found.push(...(await Promise.all(wanted.filter(entry => entry.isFile).map(fileOf))));
    for (const entry of wanted) if (entry.isDirectory) await collectOrReport(entry, found);
  }
}

function fileOf(entry: FileSystemEntry): Promise<InputFile> {
  const name = pathOf(entry);
  return new Promise(resolve =>
    (entry as FileSystemFileEntry).file(
      file => resolve(inputFileOf(file, name)),
      () => resolve(unreadable(name)),
    ),
  );
}

async function collectOrReport(folder: FileSystemEntry, found: InputFile[]): Promise<void> {
  await collect(folder as FileSystemDirectoryEntry, found).catch(() => found.push(unreadable(pathOf(folder))));
}

/** The files of a drop, those in folders too. Call it during the event: the browser empties the transfer afterwards. */
export async function droppedFiles({ items }: DataTransfer): Promise<InputFile[]> {
  const dropped = [...items].map(item => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const found: InputFile[] = [];
  for (const { entry, file } of dropped) {
    if (entry?.isDirectory) await collectOrReport(entry, found);
    else if (file) found.push(inputFileOf(file));
  }
  return found;
}
