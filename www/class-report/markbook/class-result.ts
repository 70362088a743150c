import type { Session } from '../../../src/engine/games/lookup';
import type { Score } from '../../../src/engine/questions/tally';
import { scoreOf } from '../../../src/engine/record/session';
import { titleOf } from '../../../src/engine/reports/title';
import { packRecord, type PackedRecord } from '../../../src/storage/packed-record';

/** A game that a pupil handed in. Its score stands beside the packed answers, so most of the report need not unpack them. */
export interface PlayedResult extends PackedRecord {
  readonly kind: 'played';
  readonly id: string;
  readonly score: Score;
  /** Whether it came as a result code, whose times are rounded. */
  readonly fromCode: boolean;
  readonly title?: string;
  /** The pupil's name in the LMS folder that it came in. */
  readonly account?: string;
  /** For a result without a name: what its file is called, and a key that the file's results share. */
  readonly file?: { readonly name: string; readonly key: string };
}

/** One answer in Moodle's report: the interaction's id, the number given, and whether that was right. */
export type MoodleAnswer = readonly [id: string, given: number | null, correct: boolean];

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
}

/** Anything that counts as one try in the markbook. */
export type ClassResult = PlayedResult | MoodleResult;

/** A record as the markbook keeps it. */
export function playedResult(
  session: Session,
  origin: Pick<PlayedResult, 'fromCode' | 'account' | 'file'>,
): PlayedResult {
  const { id } = session;
  return { kind: 'played', id, ...packRecord(session), score: scoreOf(session), title: titleOf(session), ...origin };
}

function laterPlayed(a: PlayedResult, b: PlayedResult): PlayedResult {
  const isLater = (b.head.revision - a.head.revision || Number(a.fromCode) - Number(b.fromCode)) > 0;
  const later = isLater ? b : a;
  // A file from "Download results" has no title, and a code has no folder.
  const [title, account] = [a.title ?? b.title, a.account ?? (a.head.player === b.head.player ? b.account : undefined)];
  return title === later.title && account === later.account ? later : { ...later, title, account };
}

function laterMoodle(a: MoodleResult, b: MoodleResult): MoodleResult {
  const [earlier, later] = b.lastAt >= a.lastAt || !b.lastAt ? [a, b] : [b, a];
  // An export with fewer boxes ticked must not take away what a fuller one gave.
  const detail = ({ answers }: MoodleResult): number => answers.length + answers.filter(([id]) => id).length;
  const { title, isTitled } = later.isTitled ? later : earlier;
  const { answers } = detail(later) >= detail(earlier) ? later : earlier;
  const merged = { ...a, ...later, title, isTitled, answers, activity: [a.activity, b.activity].sort()[0] };
  if (a.isUnmarked || b.isUnmarked) Object.assign(merged, { mark: null, isUnmarked: true });
  return JSON.stringify(merged) === JSON.stringify(a) ? a : merged;
}

/** What counts, of two copies of one result: the later, and a file before its code. It is `a` itself when `b` adds nothing. */
export function laterOf(a: ClassResult, b: ClassResult): ClassResult {
  if (a.kind === 'played') return b.kind === 'played' ? laterPlayed(a, b) : a;
  return b.kind === 'moodle' ? laterMoodle(a, b) : a;
}
