// How long a practice lasts. It is measured in answers, so no clock runs in front of the child.
import { clamp } from '../../../src/engine/core/numbers';
import type { BaseAttempt } from '../../../src/engine/record/session';
import { MIN_QUESTIONS } from '../../../src/engine/practice/record';
import { factsOf, type PathTopic } from './topics';

/** About how long a practice takes. */
export const PRACTICE_MINUTES = 5;

const PRACTICE_MS = PRACTICE_MINUTES * 60_000;
/** The limits on how long one answer counts for, so that a quick child gets no endless practice and idling does not use it up. */
const [MIN_ANSWER_MS, MAX_ANSWER_MS] = [3000, PRACTICE_MS / MIN_QUESTIONS];
/** The assumed length of the lesson after a miss, which a record does not time. */
const LESSON_MS = 10_000;
/** A practice of a few chosen facts ends once it has had this many questions for each. */
const QUESTIONS_PER_FACT = 3;

/** The most questions in a practice. */
export const MAX_QUESTIONS = PRACTICE_MS / MIN_ANSWER_MS;

/** About how long some answers took, with their lessons. Each counts as at least `minMs`. */
export function timeOf(attempts: readonly BaseAttempt[], minMs: number = 0): number {
  return attempts.reduce(
    (sum, { ms, correct }) => sum + clamp(ms + (correct ? 0 : LESSON_MS), minMs, MAX_ANSWER_MS),
    0,
  );
}

/** How much of a practice is done, from 0 to 1. `chosen` is its topics, or null for the path. */
export function shareDone(attempts: readonly BaseAttempt[], chosen: readonly PathTopic[] | null): number {
  const byCount = chosen ? attempts.length / (QUESTIONS_PER_FACT * factsOf(chosen).length) : 0;
  return Math.min(1, Math.max(byCount, timeOf(attempts, MIN_ANSWER_MS) / PRACTICE_MS));
}

/** Whether one more answer of the usual length would end a practice. */
export function isNearlyDone(attempts: readonly BaseAttempt[], chosen: readonly PathTopic[] | null): boolean {
  // The margin keeps a share that is exactly on the limit from counting as less through rounding.
  return shareDone(attempts, chosen) * (attempts.length + 1) > attempts.length - 1e-9 && attempts.length > 0;
}
