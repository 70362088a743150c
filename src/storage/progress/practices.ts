// A child's practices among their stored results.
import { dayOf } from '../../browser/days';
import type { Session } from '../../engine/games/names';
import { countOf } from '../../engine/practice/knowledge';
import { timeOf } from '../../engine/practice/length';
import { finalisePractice, isChosenByChild, isOwnPractice, type PracticeSession } from '../../engine/practice/record';
import type { PracticePlan, PracticeState } from '../../engine/practice/state';
import { scoreOf } from '../../engine/record/session';
import type { SumAttempt } from '../../engine/record/sum-attempt';
import type { Child, LogRow } from './child';
import { withPlaceReached } from './child-changes';
import type { ChildStore } from './child-store';
import { withGrowth } from './garden';
import type { Progress } from './progress';
import { packResult, unpackResult, type GameResult } from './result';

/** A stored practice. */
export type PracticeResult = GameResult<PracticeSession>;

/** Which topics a practice asks, and who chose them. */
export type TopicChoice = Required<Pick<PracticePlan, 'topics' | 'isAssigned'>>;

/** What a practice is stored with. */
export interface PracticeNotes {
  readonly title: string;
  /** How many items were known when its record began. */
  readonly knownBefore: number;
  /** The teacher's piece of work that it counts for. */
  readonly workId?: string | null;
}

const PREFIX = 'practice=';

/** The local day of a practice's answers. */
export const dayOfPractice = ({ startedAt }: Session): number => dayOf(Date.parse(startedAt));

/** The local day of a row of the log. */
export const dayOfRow = ([began]: LogRow): number => dayOf(1000 * began);

/** The topics of a stored practice. They are null for the path. */
export function choiceOf({ activity, title, session }: PracticeResult): TopicChoice {
  const ids = activity.slice(PREFIX.length);
  if (ids === 'path') return { topics: null, isAssigned: false };
  return { topics: ids.split(',').sort(), isAssigned: !isChosenByChild({ ...session, title: title ?? undefined }) };
}

/** The log's row for a practice. */
export function rowFor(session: Session, known: number): LogRow {
  const { answered, correct } = scoreOf(session);
  const began = Math.floor(Date.parse(session.startedAt) / 1000);
  return [began, answered, correct, Math.round(timeOf(session.attempts) / 1000), known];
}

/** The practices whose record, without its answers, passes a test. The one saved last comes last. */
function practicesWhere({ results }: Progress, isWanted: (head: Session) => boolean): PracticeResult[] {
  return [...results.values()]
    .filter(({ session: { head } }) => isOwnPractice(head) && isWanted(head))
    .map(result => unpackResult(result) as PracticeResult)
    .sort((a, b) => a.savedAt - b.savedAt);
}

/** The practices that can be resumed, the latest first. */
export function openPractices(progress: Progress): PracticeResult[] {
  return practicesWhere(progress, ({ outcome }) => outcome === 'playing').reverse();
}

/** The answers of a day's practices, for a plan's `earlier`. `except` is the id of the one that is being resumed. */
export function answersOn(progress: Progress, day: number, except?: string): SumAttempt[] {
  const practices = practicesWhere(progress, head => dayOfPractice(head) === day && head.id !== except);
  return practices.flatMap(({ session }) => session.attempts);
}

/**
 * Stores a practice after a move, with the memory, place and garden that it has reached. `child` is the child as the plan
 * had them, or as this function last gave them, so that a grown-up's choice since then wins.
 */
export function savePractice(
  store: ChildStore,
  child: Child,
  { session: played, memory, place, plan }: PracticeState,
  { title, knownBefore, workId }: PracticeNotes,
): Child {
  const session = workId ? { ...played, workId } : played;
  const [known, savedAt] = [countOf(memory, 'known'), Date.now()];
  const activity = PREFIX + (plan.topics?.join() ?? 'path');
  const result = { session, title, activity, drill: null, handedIn: false, savedAt, gained: known - knownBefore };
  const moved = withGrowth(withPlaceReached(child, place, savedAt), memory);
  store.memories.save(child.name, memory);
  store.add(child.name, { child: moved, results: [packResult(result)], log: [rowFor(session, known)] });
  return moved;
}

/** Ends a child's open practices of any day but one. */
export function endOtherDays(store: ChildStore, name: string, day: number): void {
  for (const open of openPractices(store.progressOf(name)).filter(({ session }) => dayOfPractice(session) !== day)) {
    const session = finalisePractice(open.session);
    const isLogged = store.progressOf(name).log.get(rowFor(session, 0)[0])?.[1] === session.attempts.length;
    const log = isLogged ? [] : [rowFor(session, countOf(store.memories.load(name), 'known'))];
    store.add(name, { results: [packResult({ ...open, session })], log });
  }
}
