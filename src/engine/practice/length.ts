// How long a practice lasts. It is measured in answers, so no clock runs in front of the child.
import { clamp } from '../core/numbers';
import type { BaseAttempt } from '../record/session';
import type { Item } from './items';
import { MAX_QUESTIONS, MIN_QUESTIONS } from './record';

/** The limits on how long one answer counts for, so that a quick child gets no endless practice and idling does not use it up. */
export const [MIN_ANSWER_MS, MAX_ANSWER_MS] = [3000, 30_000];
/** The assumed length of the lesson after a miss, which a record does not time. */
const LESSON_MS = 10_000;
/** A practice of a few chosen facts ends once it has had this many questions for each. A whole topic counts as seven facts. */
const [PER_FACT, PER_TOPIC] = [3, 21];

/** About how long some answers took, with their lessons. Each counts as at least `minMs`. */
export function timeOf(attempts: readonly BaseAttempt[], minMs: number = 0): number {
  return attempts.reduce(
    (sum, { ms, correct }) => sum + clamp(ms + (correct ? 0 : LESSON_MS), minMs, MAX_ANSWER_MS),
    0,
  );
}

/** How much of a practice some answers make, from 0 to 1. `chosen` is its items, or null for the path. */
export function shareDone(attempts: readonly BaseAttempt[], minutes: number, chosen: readonly Item[] | null): number {
  const enough = chosen?.reduce((sum, { topic }) => sum + (topic.byHeart ? PER_FACT : PER_TOPIC), 0) ?? MAX_QUESTIONS;
  const byCount = attempts.length / Math.min(enough, MAX_QUESTIONS);
  const byTime = timeOf(attempts, MIN_ANSWER_MS) / (minutes * 60_000);
  return Math.min(1, attempts.length / MIN_QUESTIONS, Math.max(byCount, byTime));
}
