// Joins two copies of one game without dropping an answer.
import { randomAt } from '../../engine/core/random';
import type { BaseAttempt } from '../../engine/record/session';
import { finalisePractice, isOwnPractice, type PracticeSession } from '../../engine/practice/record';
import { packResult, unpackResult, type StoredResult } from './result';

/** The id of the game that a branch came from. A branch's id is that, `~` and a hash. */
export function rootId(id: string): string {
  return id.split('~')[0];
}

/** A short hash of some texts. */
export function hashOf(text: string, ...more: string[]): string {
  return randomAt(text, ...more)(0, 2 ** 32 - 1).toString(36);
}

/** A comparable string for each answer. An unpacked answer may be marked again, so only its value and time are used. */
export function answersIn({ session: { head, rows } }: StoredResult): string[] {
  return rows ? rows.split('~') : head.attempts.map(({ given, ms }) => `${given}_${ms}`);
}

/** Of two copies whose answers agree, the one that got further. If they got equally far, it counts as handed in when either was. */
function furtherOf(a: StoredResult, b: StoredResult, lead: number): StoredResult {
  const [x, y] = [a.session.head, b.session.head];
  const workLead = lead || Number(x.outcome !== 'playing') - Number(y.outcome !== 'playing');
  if (workLead !== 0) return workLead > 0 ? a : b;
  const text = (result: StoredResult): string => JSON.stringify({ ...result, handedIn: false });
  const order = (a.saves ?? 0) - (b.saves ?? 0) || x.revision - y.revision || x.activeMs - y.activeMs;
  const later = order > 0 || (order === 0 && text(a) >= text(b)) ? a : b;
  return !later.handedIn && (a.handedIn || b.handedIn) ? { ...later, handedIn: true } : later;
}

/** An answer counts as at least a second, because a child's log names each practice by the second in which it began. */
const durationOf = (attempts: readonly BaseAttempt[]): number =>
  attempts.reduce((sum, { ms }) => sum + Math.max(Math.round(ms), 1000), 0);

/**
 * The copy of a game that diverged after some shared answers, under a new id that every device agrees on. A practice
 * keeps only its own answers, so that none counts twice. Any other game stays whole, since it has a mark.
 */
export function branchOf(copy: StoredResult, shared: number): StoredResult {
  const { session, activity, title, drill, savedAt } = unpackResult(copy);
  const answers = answersIn(copy);
  const id = `${rootId(session.id)}~${hashOf(answers[shared], answers[shared - 1] ?? '')}`;
  const result = { activity, title, handedIn: false, drill: null };
  if (!isOwnPractice(session)) {
    return packResult({
      ...result,
      session: { ...session, id },
      drill: drill && { ...drill, practiceOf: id },
      savedAt,
      saves: copy.saves,
    });
  }
  const attempts = session.attempts.slice(shared);
  const start = Date.parse(session.startedAt) + durationOf(session.attempts.slice(0, shared));
  const own = { id, attempts, startedAt: new Date(start).toISOString(), activeMs: durationOf(attempts) };
  const record = finalisePractice({
    ...session,
    ...own,
    outcome: 'ended',
    revision: attempts.length,
  } as PracticeSession);
  return packResult({ ...result, session: record, savedAt: start + own.activeMs });
}

/**
 * Joins two copies of a game. When both were continued, there is a branch too. The first answer that differs decides
 * which copy keeps the id, so later joins agree however far each has got since.
 */
export function joinResults(a: StoredResult, b: StoredResult): [joined: StoredResult, branch?: StoredResult] {
  const [x, y] = [a, b].map(answersIn);
  const shared = x.findIndex((answer, place) => place < y.length && answer !== y[place]);
  if (shared < 0) return [furtherOf(a, b, x.length - y.length)];
  return x[shared] < y[shared] ? [a, branchOf(b, shared)] : [b, branchOf(a, shared)];
}
