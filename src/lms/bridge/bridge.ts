import { LMS_GRADING, type GameElement } from '../../browser/game-element';
import type { MemoryStore } from '../../browser/memory-store';
import { readSetting } from '../../engine/settings/read-settings';
import { flag } from '../../engine/settings/readers';
import { findLms } from './api/find-lms';
import { isReadOnly, readProgress } from './gradebook';
import type { Lms } from './api/lms';
import { UNSENT } from './notice/message';
import { Notice } from './notice/notice';
import { Outbox } from './outbox';
import { watchGame } from './page-game';
import { readPassMark, type PassMark } from '../../engine/settings/pass-mark';
import { Visit } from './visit';
import { reportVisibleHeight } from './notice/visible-height';

/** The `data-` attributes of the bridge's script tag. */
export interface BridgeOptions {
  readonly passMark?: string;
  readonly keepOpen?: string;
  readonly scormVersion?: string;
}

/** The fact memory of a read-only LMS. It does not fall back on the device's storage, because pupils may share a device. */
function readOnlyMemory(lms: Lms): MemoryStore {
  const memory = readProgress(lms)?.memory;
  return { load: () => memory, save: () => Promise.reject(new Error('The LMS takes no changes.')) };
}

/** Review mode allows no writes, so results that never reached the LMS are offered as a result code. */
async function startReadOnly(lms: Lms, notice: Notice): Promise<void> {
  notice.showPermanently('lmsPractice');
  const outbox = new Outbox(lms);
  await outbox.load(readProgress(lms)?.receipts);
  if (outbox.hasResults) notice.show(UNSENT, outbox);
}

/** Reports the page's game to the LMS around it, or tells the pupil why it does not. */
export function startBridge(options: BridgeOptions, defineHandIn: () => Promise<unknown>): void {
  const notice = new Notice(defineHandIn);
  const passMark = readPassMark(options.passMark);
  let current: GameElement | undefined;
  const grading = {
    get passMark(): PassMark {
      // Until the element is defined, it has only the attribute.
      return passMark ?? readPassMark(current?.passMark ?? current?.getAttribute('pass-mark'));
    },
    keepOpen: readSetting(flag, options.keepOpen) === true,
  };
  const lms = findLms(window, options.scormVersion?.trim());
  let visit: Visit | null = null;

  if (!lms?.open()) notice.showPermanently('lmsNone');
  else {
    if (isReadOnly(lms)) void startReadOnly(lms, notice);
    else visit = new Visit(lms, grading, notice);
    if (visit && Number.isNaN(passMark)) notice.showPermanently('lmsBadPassMark');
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
  reportVisibleHeight();
  watchGame(game => {
    current = game;
    game[LMS_GRADING] = { passMark, showsMark: visit !== null };
    game.memoryStore ??= memoryStore;
    notice.placeBefore(game);
    void visit?.attach(game);
  });
}
