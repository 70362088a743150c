import type { MemoryStore } from '../../browser/memory-store';
import { readSetting } from '../../engine/settings/read-settings';
import { flag } from '../../engine/settings/readers';
import { findLms } from './api/find-lms';
import { isPractice, readProgress } from './gradebook';
import type { Lms } from './api/lms';
import { UNSENT } from './notice/message';
import { Notice } from './notice/notice';
import { Outbox } from './outbox';
import { watchGame } from './page-game';
import { readPassMark } from '../pass-mark';
import { Visit } from './visit';
import { reportWindowRoom } from './notice/visible-height';

/** The `data-` attributes of the bridge's script tag. */
export interface BridgeOptions {
  readonly passMark?: string;
  readonly keepOpen?: string;
  readonly scormVersion?: string;
}

/** The memory in an LMS that takes no changes. The device will not do in its place, since pupils may share it. */
function readOnlyMemory(lms: Lms): MemoryStore {
  const memory = readProgress(lms)?.memory;
  return { load: () => memory, save: () => Promise.reject(new Error('The LMS takes no changes.')) };
}

/** Nothing may be written in practice, so work that the LMS never got can reach the teacher only as a result code. */
async function beginPractice(lms: Lms, notice: Notice): Promise<void> {
  notice.keep('lmsPractice');
  const outbox = new Outbox(lms);
  await outbox.load(readProgress(lms)?.receipts);
  if (outbox.hasResults) notice.show(UNSENT, outbox);
}

/** Reports the page's game to the LMS around it, or tells the pupil why it does not. */
export function startBridge(options: BridgeOptions): void {
  const notice = new Notice();
  const goal = { passMark: readPassMark(options.passMark), keepOpen: readSetting(flag, options.keepOpen) === true };
  const lms = findLms(window, options.scormVersion?.trim());
  let visit: Visit | null = null;

  if (!lms?.open()) notice.keep('lmsNone');
  else {
    if (isPractice(lms)) void beginPractice(lms, notice);
    else visit = new Visit(lms, goal, notice);
    if (visit && Number.isNaN(goal.passMark)) notice.keep('lmsBadPassMark');
    const leave = (): void => {
      if (visit) visit.close();
      else lms.finish();
      visit = null;
      // The Back button may show this page again, and only a new launch can record marks.
      addEventListener('pageshow', () => location.reload());
    };
    addEventListener('pagehide', leave, { once: true });
  }

  const memoryStore = visit?.memoryStore ?? (lms && readOnlyMemory(lms));
  reportWindowRoom();
  watchGame(game => {
    game.memoryStore ??= memoryStore;
    notice.placeBefore(game);
    void visit?.follow(game);
  });
}
