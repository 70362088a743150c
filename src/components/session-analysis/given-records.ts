import { readSession } from '../../engine/read-session';
import type { EngineError } from '../../engine/result';
import { latestSessions, type Difficulty, type Session } from '../../engine/session';
import { parseJson } from '../../engine/shape';

/** The good records of a `sessions` value, and what was wrong with the others. */
export interface Records {
  readonly records: readonly Session[];
  readonly errors: readonly EngineError[];
}

function readAll(input: unknown): Records {
  const value = typeof input === 'string' && input.trim() ? (parseJson(input) ?? input) : input;
  const results = [value || []].flat().map(readSession);
  const records = latestSessions(results.flatMap(result => (result.ok ? result.value : [])));
  const graded = records.filter(record => !record.practiceOf);
  // Drills would count a missed fact twice, so they show only when there is nothing else.
  return {
    records: graded.length > 0 ? graded : records,
    errors: results.flatMap(result => (result.ok ? [] : result.error)),
  };
}

/** Reads the `sessions` property, once for each value. */
export class GivenRecords {
  private last?: { input: unknown; read: Records };

  /** The records that `input` holds. */
  read(input: unknown): Records {
    if (!this.last || this.last.input !== input) this.last = { input, read: readAll(input) };
    return this.last.read;
  }
}

function hasDifficulty(session: Session, difficulty: Difficulty): boolean {
  if (session.settings.difficulty === difficulty) return true;
  return session.game === 'mystery-number' && session.attempts.some(attempt => attempt.difficulty === difficulty);
}

/** The records with a seed and a difficulty. Null matches any. */
export function matching(
  records: readonly Session[],
  { seed, difficulty }: { seed: string | null; difficulty: Difficulty | null },
): Session[] {
  return records.filter(
    record => (!seed || record.seed === seed) && (!difficulty || hasDifficulty(record, difficulty)),
  );
}
