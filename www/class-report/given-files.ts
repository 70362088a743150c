import { MOST_FILES, type GivenFile } from './load-files';

/** What operating systems put into folders. No pupil handed these in. */
const CLUTTER = /(^|\/)(\.[^/]*|__MACOSX|thumbs\.db|desktop\.ini)(\/|$)/i;

/** A path without the folder that the teacher chose, which every file shares. */
const withinFolder = (path: string): string => path.replace(/^\/?[^/]*\//, '');

function given(file: File, name: string = file.name): GivenFile {
  return {
    name,
    // The browser stops to ask the disk for a size, so it is not asked before the files are counted.
    get size() {
      return file.size;
    },
    bytes: () => file.arrayBuffer(),
  };
}

/** The files of a file input, which may have picked a folder. */
export function pickedFiles(files: Iterable<File>): GivenFile[] {
  return [...files].flatMap(file => {
    const path = withinFolder(file.webkitRelativePath);
    return CLUTTER.test(path) ? [] : given(file, path || file.name);
  });
}

function unreadable(name: string): GivenFile {
  return { name, size: 0, bytes: () => Promise.reject(new Error(name)) };
}

/** Adds the files in and below a folder. It stops once there are too many, as a whole disk may have been dropped. */
async function collect(folder: FileSystemDirectoryEntry, found: GivenFile[]): Promise<void> {
  const reader = folder.createReader();
  while (found.length <= MOST_FILES) {
    // Each call gives the next few entries, and none at the end.
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return;
    const kept = entries.filter(entry => !CLUTTER.test(entry.name));
    found.push(...(await Promise.all(kept.filter(entry => entry.isFile).map(fileOf))));
    for (const entry of kept) if (entry.isDirectory) await collectOrName(entry, found);
  }
}

function fileOf(entry: FileSystemEntry): Promise<GivenFile> {
  const name = withinFolder(entry.fullPath);
  return new Promise(resolve =>
    (entry as FileSystemFileEntry).file(
      file => resolve(given(file, name)),
      () => resolve(unreadable(name)),
    ),
  );
}

async function collectOrName(folder: FileSystemEntry, found: GivenFile[]): Promise<void> {
  await collect(folder as FileSystemDirectoryEntry, found).catch(() => found.push(unreadable(folder.name)));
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
