import type { EngineError } from '../../engine/core/result';
import { parseJson } from '../../engine/core/json';
import type { Session } from '../../engine/games/names';
import { latestSessions } from '../../engine/record/shown-sessions';
import { readStoredSession } from '../../engine/reports/stored-session';
import type { Difficulty } from '../../engine/settings/shared';

/** The good records of a `sessions` value, and what was wrong with the others. */
export interface Records {
  readonly records: readonly Session[];
  readonly errors: readonly EngineError[];
}

function readAll(input: unknown): Records {
  const value = typeof input === 'string' && input.trim() ? (parseJson(input) ?? input) : input;
  const results = [value || []].flat().map(readStoredSession);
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

// When the player chooses the difficulty during play, it is stored in the attempts and not in the settings.
function hasDifficulty({ settings, attempts }: Session, difficulty: Difficulty): boolean {
  const matches = (part: object): boolean => 'difficulty' in part && part.difficulty === difficulty;
  return matches(settings) || attempts.some(matches);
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
