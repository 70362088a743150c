import type { Session } from '../../../engine/games/names';
import { maximumOf, resultOf } from '../../../engine/reports/marks';
import type { enLms } from '../../../locales/english/lms';
import type { enMarks } from '../../../locales/english/marks';
import type { PassMark } from '../../../engine/settings/pass-mark';

/** The key of something that the bridge tells the pupil. */
export type NoticeKey = keyof typeof enLms | keyof typeof enMarks;

/** One sentence of a notice, with the mark that it names. */
export type Sentence = readonly [key: NoticeKey, mark?: number];

/** All that decides what the pupil is told during a visit. */
export interface VisitStatus {
  /** The newest record of this visit. */
  readonly lastSession?: Session;
  readonly best: number | null;
  readonly passMark: PassMark;
  readonly hasPassed: boolean;
  /** Whether the last visit's game could not be opened, and no other has begun. */
  readonly isFreshStart: boolean;
  /** How many saves in a row have failed. */
  readonly failures: number;
  /** Whether the page has stopped saving, because it was left too long. */
  readonly hasStopped: boolean;
  /** Whether another page has written since this one was launched. */
  readonly isSuperseded: boolean;
  /** Whether there are answers that the LMS has not confirmed. */
  readonly hasUnsaved: boolean;
  /** Whether this visit recovered results that an earlier one could not send. */
  readonly hasEarlier: boolean;
  /** Whether the device has stored them for the next launch. */
  readonly isOnDevice: boolean;
}

/** What the line above the game says. */
export interface Message {
  readonly sentences: readonly Sentence[];
  readonly isUrgent: boolean;
  /** Whether there is a result that the LMS may never get, and no game to interrupt. */
  readonly offersCode: boolean;
}

/** After this many failed saves the pupil is no longer asked to wait, though retries continue. */
const MAX_TEMPORARY_FAILURES = 5;

function passSentences({ passMark, hasPassed }: VisitStatus, mark: number | null, best: number): Sentence[] {
  if (passMark === null || Number.isNaN(passMark)) return [];
  if (hasPassed) return [['lmsPassMark', passMark], ['lmsPassed']];
  // A best mark that is high enough came from a game that was stopped early, which does not pass.
  if (best >= passMark && (mark ?? -1) < passMark) return [['lmsFinishToPass', passMark]];
  return [['lmsPassMark', passMark], [best >= passMark ? 'lmsPlayToEnd' : 'lmsNotPassed']];
}

/** The marks are shown after a game. On coming back, they are shown with a pass mark or with recovered work. */
function markSentences(status: VisitStatus): Sentence[] {
  const { lastSession, best, passMark } = status;
  const areShown = lastSession
    ? lastSession.outcome !== 'playing' && maximumOf(lastSession) !== null
    : passMark !== null || status.hasEarlier;
  if (!areShown || best === null) return [];
  const mark = lastSession ? resultOf(lastSession).mark : null;
  const marks: Sentence[] = mark === null ? [] : [['lmsMark', mark]];
  if (mark !== best) marks.push(['lmsBest', best]);
  return [...marks, ...passSentences(status, mark, best)];
}

function savingKeys(status: VisitStatus, isOver: boolean, offersCode: boolean): NoticeKey[] {
  const { failures, hasStopped, isSuperseded, isOnDevice } = status;
  const later: NoticeKey[] = offersCode && isOnDevice ? ['lmsSendsLater'] : [];
  if (hasStopped) return offersCode ? ['lmsCannotSave', ...later] : ['lmsReopen'];
  if (failures > 0) return failures > MAX_TEMPORARY_FAILURES ? ['lmsCannotSave', ...later] : ['lmsNotSaved'];
  if (isSuperseded) return ['lmsPlayedElsewhere'];
  return isOver || (!status.lastSession && status.hasEarlier) ? ['lmsSaved'] : [];
}

/** What to tell the pupil. */
export function messageFor(status: VisitStatus): Message {
  const { lastSession, isFreshStart, failures, hasStopped, isSuperseded, hasUnsaved, hasEarlier } = status;
  const isOver = lastSession !== undefined && lastSession.outcome !== 'playing';
  const isUrgent = hasStopped || isSuperseded || failures > 0;
  const offersCode = hasUnsaved && (lastSession ? isOver : hasEarlier);
  const keys = savingKeys(status, isOver, offersCode);
  if (isFreshStart) keys.unshift('lmsFreshStart');
  return { sentences: [...markSentences(status), ...keys.map((key): Sentence => [key])], isUrgent, offersCode };
}

/** What to tell a pupil whose earlier work cannot be sent, because the LMS takes no more. */
export const UNSENT: Message = { sentences: [['lmsEarlierNotSaved']], isUrgent: true, offersCode: true };
