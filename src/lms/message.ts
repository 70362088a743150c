import type { Session } from '../engine/games/lookup';
import { markOf, maximumOf } from '../engine/reports/marks';
import type { enLms } from '../locales/english/lms';
import type { PassMark } from './pass-mark';

/** The key of something that the bridge tells the pupil. */
export type NoticeKey = keyof typeof enLms;

/** One sentence of a notice, with the mark that it names. */
export type Sentence = readonly [key: NoticeKey, mark?: number];

/** All that decides what the pupil is told during a visit. */
export interface Situation {
  /** The newest record of this visit. */
  readonly last?: Session;
  readonly best: number | null;
  readonly passMark: PassMark;
  readonly hasPassed: boolean;
  /** Whether the last visit's game could not be opened, and no other has begun. */
  readonly isFreshStart: boolean;
  /** How many saves in a row have failed. */
  readonly failures: number;
  /** Whether the page has stopped saving, because it was left too long. */
  readonly hasStopped: boolean;
  /** Whether there are answers that the LMS has not confirmed. */
  readonly hasUnsaved: boolean;
}

/** What the line above the game says. */
export interface Message {
  readonly sentences: readonly Sentence[];
  readonly isUrgent: boolean;
  /** Whether a game has ended that the LMS may never get. */
  readonly offersCode: boolean;
}

/** After this many failed saves the pupil is no longer asked to wait, though the tries go on. */
const PATIENT_FAILURES = 5;

function passSentences({ passMark, hasPassed }: Situation, mark: number): Sentence[] {
  if (passMark === null || Number.isNaN(passMark)) return [];
  return [['lmsPassMark', passMark], [hasPassed ? 'lmsPassed' : mark >= passMark ? 'lmsPlayToEnd' : 'lmsNotPassed']];
}

/** The marks are shown after a game. On coming back, they are shown when there is a pass mark to reach. */
function markSentences(situation: Situation): Sentence[] {
  const { last, best, passMark } = situation;
  const areShown = last ? last.outcome !== 'playing' && maximumOf(last) !== null : passMark !== null;
  if (!areShown || best === null) return [];
  const mark = last ? markOf(last) : null;
  const marks: Sentence[] = mark === null ? [] : [['lmsMark', mark]];
  if (mark !== best) marks.push(['lmsBest', best]);
  return [...marks, ...passSentences(situation, mark ?? best)];
}

function savingKeys({ failures, hasStopped, hasUnsaved }: Situation, isOver: boolean): NoticeKey[] {
  // Closing the page would lose the result code, so the pupil is not asked to while it is on offer.
  if (hasStopped) return [hasUnsaved && isOver ? 'lmsCannotSave' : 'lmsReopen'];
  if (failures > 0) return [failures > PATIENT_FAILURES ? 'lmsCannotSave' : 'lmsNotSaved'];
  return isOver ? ['lmsSaved'] : [];
}

/** What to tell the pupil. */
export function messageFor(situation: Situation): Message {
  const { last, isFreshStart, failures, hasStopped, hasUnsaved } = situation;
  const isOver = last !== undefined && last.outcome !== 'playing';
  const keys: NoticeKey[] = [...(isFreshStart ? ['lmsFreshStart' as const] : []), ...savingKeys(situation, isOver)];
  return {
    sentences: [...markSentences(situation), ...keys.map((key): Sentence => [key])],
    isUrgent: hasStopped || failures > 0,
    offersCode: isOver && hasUnsaved,
  };
}
