import { isoDay } from '../../browser/days';
import { saveFile } from '../../browser/save-file';
import { fileNamePiece } from '../../engine/core/file-names';
import { exportChild } from '../../storage/progress/join-child';
import { shownName } from '../../storage/progress/listed-pupil';
import { asChange } from '../../storage/progress/progress';
import { progressFileParts, writeSavedChild } from '../../storage/progress/progress-file';
import type { App } from './app';
import { isolated } from './pieces';

/** Downloads the chosen child's progress as a file, or everyone's when no child is chosen. */
export async function saveProgress(app: App): Promise<void> {
  const { current, device, today } = app;
  const children = current ? [current.child] : [...(device?.children.values() ?? [])];
  const owner = children.length === 1 ? fileNamePiece(shownName(children[0])) : '';
  const file = `${[owner, 'progress', isoDay(today)].filter(Boolean).join('-')}.json`;
  const parts: Blob[] = [];
  // The file must not wait for a page's store, which may be the reason why it is wanted.
  if (current && !device) parts.push(new Blob([writeSavedChild({ ...asChange(current.progress), ...current })]));
  else for (const child of children) parts.push(new Blob([writeSavedChild(await exportChild(app.store, child))]));
  saveFile(file, new Blob(progressFileParts(parts)), 'application/json');
  app.tell({ key: 'dailySaving', values: { file: isolated(file) } });
}
