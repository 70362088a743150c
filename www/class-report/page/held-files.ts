// Files that are not Unicode wait until the teacher has seen how their names read. So no misread name is ever stored.
import type { GivenFile } from '../reading/given-files';
import type { HeldFile } from '../reading/load-files';
import { addRead, readFiles, whileReading } from './adding';
import type { ClassPage } from './class-page';

/** How a file stands now. It may have been picked for, added or left out while a press waited its turn. */
function heldAs({ state }: ClassPage, file: GivenFile): HeldFile | undefined {
  return state.remarks.find(({ held }) => held?.file === file)?.held;
}

/** Shows how a held file reads in another encoding. */
export function pickEncoding(page: ClassPage, file: GivenFile, encoding: string): Promise<void> {
  return whileReading(page, async () => {
    const before = heldAs(page, file);
    if (!before) return;
    const { remarks } = await readFiles(page, [file], { encoding, beside: before.beside });
    const fresh = remarks.find(({ held }) => held);
    page.update({ remarks: page.state.remarks.map(remark => (remark.held === before && fresh) || remark) });
  });
}

/** Forgets a held file. */
export function leaveOut(page: ClassPage, file: GivenFile): void {
  page.update({ remarks: page.state.remarks.filter(({ held }) => held?.file !== file), news: '' });
}

/** Adds a held file as it now reads. */
export function addHeld(page: ClassPage, file: GivenFile): Promise<void> {
  return whileReading(page, async () => {
    const held = heldAs(page, file);
    if (!held) return;
    const loaded = await readFiles(page, [file], { encoding: held.picked, beside: held.beside, isConfirmed: true });
    leaveOut(page, file);
    // Another held file may have the same name, and must stay.
    await addRead(page, { ...loaded, read: new Set([...loaded.read].filter(name => name !== file.name)) });
  });
}
