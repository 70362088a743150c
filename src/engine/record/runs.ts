// Runs of right answers.
import type { BaseAttempt } from './session';

type Marks = readonly Pick<BaseAttempt, 'correct'>[];

/** The lengths at which a run is noticed. After the last, so is each multiple of it. */
export const RUN_STEPS = [3, 5, 10];

/** How many answers in a row were right, up to the last one. */
export function currentRun(attempts: Marks): number {
  let run = 0;
  while (attempts[attempts.length - 1 - run]?.correct) run++;
  return run;
}

/** The most answers in a row that were right. */
export function longestRun(attempts: Marks): number {
  let [longest, run] = [0, 0];
  for (const { correct } of attempts) {
    run = correct ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

/** Whether a run has just reached a length that is noticed. */
export function isNoticed(run: number): boolean {
  return RUN_STEPS.includes(run) || (run > 0 && run % Math.max(...RUN_STEPS) === 0);
}
