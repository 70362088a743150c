// A child's practices among their stored results.
import type { Session } from '../../../src/engine/games/names';
import { scoreOf } from '../../../src/engine/record/session';
import type { LogRow } from '../../../src/storage/progress/child';
import { finalisePractice, isOwnPractice, type PracticeSession } from '../../../src/engine/practice/record';
import type { Progress } from '../../../src/storage/progress/progress';
import type { ProgressStore } from '../../../src/storage/progress/progress-store';
import { packResult, unpackResult, type GameResult } from '../../../src/storage/progress/result';
import { dayOf } from '../../../src/browser/days';
import { countOf } from '../path/knowledge';
import { timeOf } from '../path/length';
import type { PathTopic } from '../path/topics';

/** What a practice is stored under, so that the same button resumes it. `chosen` is its topics, or null for the path. */
export function activityFor(chosen: readonly PathTopic[] | null): string {
  return `practice=${chosen?.map(({ id }) => id).join() ?? 'path'}`;
}

/** The log's row for a practice. */
export function rowFor(session: Session, known: number): LogRow {
  const { answered, correct } = scoreOf(session);
  const began = Math.floor(Date.parse(session.startedAt) / 1000);
  return [began, answered, correct, Math.round(timeOf(session.attempts) / 1000), known];
}

/** The local day on which a practice began. */
export const dayOfRow = ([began]: LogRow): number => dayOf(1000 * began);

/** The practices that can be resumed, the latest first. */
export function openPractices({ results }: Progress): GameResult[] {
  return [...results.values()]
    .filter(({ session: { head } }) => head.outcome === 'playing' && isOwnPractice(head))
    .map(unpackResult)
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Ends those of a child's open practices that `isOver`. */
export function endPractices(store: ProgressStore, name: string, isOver: (session: Session) => boolean): void {
  for (const open of openPractices(store.progressOf(name)).filter(({ session }) => isOver(session))) {
    const session = finalisePractice(open.session as PracticeSession);
    const isLogged = store.progressOf(name).log.get(rowFor(session, 0)[0])?.[1] === session.attempts.length;
    const log = isLogged ? [] : [rowFor(session, countOf(store.memories.load(name), 'known'))];
    store.add(name, { results: [packResult({ ...open, session })], log });
  }
}
