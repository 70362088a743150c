import { msg } from '@lit/localize';
import { scoreOf } from '../../../src/engine/record/session';
import type { TitledSession } from '../../../src/engine/reports/title';
import { plural } from '../../../src/locales/teacher/language';
import { sortItems } from '../reading/load-files';
import { Scan } from '../scanning/scan';
import { addLoaded } from './adding';
import type { ClassPage } from './class-page';
import { SCANNED_CODE } from '../reading/stand-in-names';

/** Adds the records of a code, and returns whether the class had all of them already. */
async function addScanned(
  page: ClassPage,
  sessions: readonly TitledSession[],
  codeId: string,
  scanned: Set<string>,
): Promise<boolean> {
  const source = { file: SCANNED_CODE };
  const isAlreadyAdded = (session: TitledSession): boolean => {
    const known = page.state.book.results.get(session.id);
    return known?.kind === 'played' && known.score.answered >= scoreOf(session).answered;
  };
  let wereAlreadyAdded = false;
  await page.enqueue(() => {
    wereAlreadyAdded = sessions.every(isAlreadyAdded);
    addLoaded(page, sortItems(sessions.map(session => ({ session, fromCode: true, codeId, source }))));
    for (const { id } of sessions) scanned.add(id);
    page.update({
      statusText: plural(msg('{count, plural, one {# result scanned.} other {# results scanned.}}'), {
        count: scanned.size,
      }),
    });
  });
  return wereAlreadyAdded;
}

/** Opens the camera. */
export function startScan(page: ClassPage): void {
  if (page.state.scan) return;
  const scanned = new Set<string>();
  const scan = new Scan(
    (sessions, codeId) => addScanned(page, sessions, codeId, scanned),
    () => page.update(),
  );
  page.update({ scan, lastAnswer: null });
  scan.start();
}

/** Closes the camera. */
export function endScan(page: ClassPage): void {
  page.state.scan?.stop();
  page.update({ scan: null });
}
