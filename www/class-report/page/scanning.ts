import type { TitledSession } from '../../../src/engine/reports/title';
import { counted } from '../../../src/locales/teacher/phrases';
import { sortItems } from '../reading/load-files';
import { Scan } from '../scanning/scan';
import { addLoaded } from './adding';
import type { ClassPage } from './class-page';

function addScanned(page: ClassPage, sessions: readonly TitledSession[]): void {
  const source = { file: 'Scanned code' };
  void page.enqueue(() => {
    addLoaded(page, sortItems(sessions.map(session => ({ session, fromCode: true, source }))));
    const scanned = [...page.state.scanned, ...sessions.map(({ id }) => id)];
    page.update({ scanned, news: `${counted(new Set(scanned).size, 'result')} scanned.` });
  });
}

/** Opens the camera. */
export function startScan(page: ClassPage): void {
  if (page.state.scan) return;
  const scan = new Scan(
    sessions => addScanned(page, sessions),
    () => page.update(),
  );
  page.update({ scan });
  scan.start();
}

/** Closes the camera. */
export function endScan(page: ClassPage): void {
  page.state.scan?.stop();
  page.update({ scan: null });
}

/** Counts everyone as missing again, for the next lesson's codes. */
export function restartScanList(page: ClassPage): void {
  page.state.scan?.forget();
  page.update({ scanned: [] });
}
