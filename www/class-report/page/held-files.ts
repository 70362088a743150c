// Files that are not Unicode wait until the teacher has seen how their names read. So no misread name is ever stored.
import type { InputFile } from '../reading/input-files';
import type { HeldFile } from '../reading/load-files';
import { addRead, readFiles, whileReading } from './adding';
import type { ClassPage } from './class-page';

/** A held file's current state. While a press was queued, the file may have been re-read, added or left out. */
function currentHeldFile({ state }: ClassPage, file: InputFile): HeldFile | undefined {
  return state.messages.find(({ held }) => held?.file === file)?.held;
}

/** Shows how a held file reads in another encoding. */
export function pickEncoding(page: ClassPage, file: InputFile, encoding: string): Promise<void> {
  return whileReading(page, async () => {
    const before = currentHeldFile(page, file);
    if (!before) return;
    const { messages } = await readFiles(page, [file], { encoding, beside: before.beside });
    const updated = messages.find(({ held }) => held);
    page.update({ messages: page.state.messages.map(message => (message.held === before && updated) || message) });
  });
}

/** Forgets a held file. */
export function leaveOut(page: ClassPage, file: InputFile): void {
  page.update({ messages: page.state.messages.filter(({ held }) => held?.file !== file), statusText: '' });
}

/** Adds a held file as it now reads. */
export function addHeld(page: ClassPage, file: InputFile): Promise<void> {
  return whileReading(page, async () => {
    const held = currentHeldFile(page, file);
    if (!held) return;
    const loaded = await readFiles(page, [file], { encoding: held.picked, beside: held.beside, isConfirmed: true });
    leaveOut(page, file);
    // Another held file may have the same name, and must stay.
    await addRead(page, { ...loaded, read: new Set([...loaded.read].filter(name => name !== file.name)) });
  });
}
