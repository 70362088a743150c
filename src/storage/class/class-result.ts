import { isText } from '../../engine/core/shape';
import type { Score } from '../../engine/questions/tally';
import { scoreOf } from '../../engine/record/session';
import { titleOf, type TitledSession } from '../../engine/reports/title';
import { packRecord, type PackedRecord } from '../packed-record';

/** The texts that a page adds to a record when it is handed in, beside the title. */
export const HAND_IN_FIELDS = ['sender', 'assignedTopics', 'pupilId', 'workId'] as const;

type HandInField = (typeof HAND_IN_FIELDS)[number];

/** Those texts, each from a function of its name. */
export function handInFields(valueOf: (name: HandInField) => unknown): Pick<TitledSession, HandInField> {
  return Object.fromEntries(HAND_IN_FIELDS.map(name => [name, [valueOf(name)].find(isText)]));
}

/** One copy of a game. Its score is stored beside the packed answers, so most of the report need not unpack them. */
export interface Branch extends PackedRecord {
  readonly score: Score;
  /** Whether it came as a result code, whose times are rounded. */
  readonly fromCode: boolean;
}

/** A game that a pupil handed in. */
export interface PlayedResult extends Branch, Pick<TitledSession, 'title' | HandInField> {
  readonly kind: 'played';
  readonly id: string;
  /** For a game that was continued in several places: the shorter copies, which have answers of their own. */
  readonly branches?: readonly Branch[];
  /** When it first reached a markbook, by the teacher's clock. Earlier releases did not note this. */
  readonly addedAt?: number;
  /** The pupil's name in the LMS folder that it came in. */
  readonly account?: string;
  /** For a result without a name: what its file is called, and a key that the file's results share. */
  readonly file?: { readonly name: string; readonly key: string };
}

/**
 * One answer in Moodle's report: the interaction's id, the number given, and whether that was right. A fraction or a
 * remainder is in `typed`, in the plain form, and `given` is then only its nearest number.
 */
export type MoodleAnswer = readonly [id: string, given: number | null, correct: boolean, typed?: string];

/** One row of a Moodle report: one pupil's attempt at one activity. */
export interface MoodleResult {
  readonly kind: 'moodle';
  readonly id: string;
  readonly account: string;
  /** A key that the rows of one activity share. */
  readonly activity: string;
  readonly title: string;
  /** False when the export has no title, and `title` comes from the file's name. */
  readonly isTitled: boolean;
  /** In ISO 8601, without a time zone, as Moodle showed it. */
  readonly startedAt: string;
  /** When the pupil last opened it. It is empty when that cannot be read. */
  readonly lastAt: string;
  /** From 0 to 100. */
  readonly mark: number | null;
  /** Present once an export has shown that its game has no mark. The 100 in the gradebook then means only "completed". */
  readonly isUnmarked?: true;
  readonly answers: readonly MoodleAnswer[];
  /** The `lastAt` of the export that gave `answers`, when a later export had fewer. */
  readonly answersAt?: string;
  /** When the export that gave `lastAt` first reached a markbook, by the teacher's clock. */
  readonly addedAt?: number;
}

/** A mark from paper. It is stored as a decision, and counts as a Moodle row without answers does. */
export interface PaperResult extends MoodleResult {
  readonly pupilId: string;
  readonly workId: string;
  readonly paper: { readonly score: number; readonly outOf: number };
}

/** Anything that counts as one try in the markbook. */
export type ClassResult = PlayedResult | MoodleResult | PaperResult;

/** A record as the markbook stores it. */
export function playedResult(
  session: TitledSession,
  origin: Pick<PlayedResult, 'fromCode' | 'account' | 'file'>,
): PlayedResult {
  const { id } = session;
  // `readSession` does not validate these fields.
  const about = { title: titleOf(session), ...handInFields(name => session[name]) };
  return { kind: 'played', id, ...packRecord(session), score: scoreOf(session), ...about, ...origin };
}
