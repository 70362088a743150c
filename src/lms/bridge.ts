import { findLms } from './find-lms';
import { isPractice } from './gradebook';
import { Notice } from './notice';
import { watchGame } from './page-game';
import { readPassMark } from './pass-mark';
import { Visit } from './visit';
import { reportWindowRoom } from './window-room';

/** The `data-` attributes of the bridge's script tag. */
export interface BridgeOptions {
  readonly passMark?: string;
  readonly scormVersion?: string;
}

/** Reports the page's game to the LMS around it, or tells the pupil why it does not. */
export function startBridge(options: BridgeOptions): void {
  const notice = new Notice();
  const passMark = readPassMark(options.passMark);
  const lms = findLms(window, options.scormVersion?.trim());
  let visit: Visit | null = null;

  if (!lms?.open()) notice.keep('lmsNone');
  else {
    if (isPractice(lms)) notice.keep('lmsPractice');
    else visit = new Visit(lms, passMark, notice);
    if (visit && Number.isNaN(passMark)) notice.keep('lmsBadPassMark');
    const leave = (): void => {
      visit?.close();
      visit = null;
      lms.finish();
      // The Back button may show this page again, and only a new launch can record marks.
      addEventListener('pageshow', () => location.reload());
    };
    addEventListener('pagehide', leave, { once: true });
  }

  reportWindowRoom();
  watchGame(game => {
    notice.placeBefore(game);
    void visit?.follow(game);
  });
}
