// How long a practice lasts. It is measured in answers, so no clock runs in front of the child.
import { clamp } from '../../../src/engine/core/numbers';
import type { BaseAttempt } from '../../../src/engine/record/session';
import { FEWEST_QUESTIONS } from '../../../src/storage/progress/practice-record';
import { factsOf, type PathTopic } from './topics';

/** About how long a practice takes. */
export const PRACTICE_MINUTES = 5;

const PRACTICE_MS = PRACTICE_MINUTES * 60_000;
/** A quick child is not given endless questions, and waiting does not use up the time. */
const [LEAST_MS, MOST_MS] = [3000, PRACTICE_MS / FEWEST_QUESTIONS];
/** A record does not time the lesson after a miss. */
const LESSON_MS = 10_000;
/** A practice of a few chosen facts ends once it has had this many questions for each. */
const TURNS_OF_A_FACT = 3;

/** The most questions in a practice. */
export const MOST_QUESTIONS = PRACTICE_MS / LEAST_MS;

/** About how long some answers took, with their lessons. Each counts as at least `leastMs`. */
export function timeOf(attempts: readonly BaseAttempt[], leastMs: number = 0): number {
  return attempts.reduce((sum, { ms, correct }) => sum + clamp(ms + (correct ? 0 : LESSON_MS), leastMs, MOST_MS), 0);
}

/** How much of a practice is done, from 0 to 1. `chosen` is its topics, or null for the path. */
export function shareDone(attempts: readonly BaseAttempt[], chosen: readonly PathTopic[] | null): number {
  const byCount = chosen ? attempts.length / (TURNS_OF_A_FACT * factsOf(chosen).length) : 0;
  return Math.min(1, Math.max(byCount, timeOf(attempts, LEAST_MS) / PRACTICE_MS));
}

/** Whether one more answer of the usual length would end a practice. */
export function isNearlyDone(attempts: readonly BaseAttempt[], chosen: readonly PathTopic[] | null): boolean {
  // The margin keeps a share that is exactly on the limit from counting as less through rounding.
  return shareDone(attempts, chosen) * (attempts.length + 1) > attempts.length - 1e-9 && attempts.length > 0;
}
