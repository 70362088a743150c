// What a child is told has got better. It is only ever good news, and always true of the record.
import { factsAskedBy } from '../games/facts';
import type { Session } from '../games/names';
import { questionId } from '../questions/question';
import { longestRun, RUN_STEPS } from '../record/runs';
import { scoreOf, shownScoreOf } from '../record/session';

/** One thing that has got better, with its count where it has one. */
export type Improvement =
  | { readonly kind: 'betterScore' | 'betterPace' | 'allRight' }
  | { readonly kind: 'putRight' | 'longestRun'; readonly n: number };

/** Games with fewer answers are not compared. */
const MIN_ANSWERS = 3;

/** A game is quicker when its answers take at most this share of the time. Less of a change is chance. */
const QUICKER = 0.9;

function isComparable(session: Session, before: Session): boolean {
  const rulesOf = ({ game, player, settings }: Session): string => JSON.stringify([game, player, settings]);
  const isLongEnough = (each: Session): boolean => !each.practiceOf && scoreOf(each).answered >= MIN_ANSWERS;
  return rulesOf(session) === rulesOf(before) && isLongEnough(session) && isLongEnough(before);
}

function sinceLastGame(session: Session, before: Session): Improvement | null {
  const [now, then] = [session, before].map(each => {
    const { answered, correct } = shownScoreOf(each);
    return { correct, share: correct / answered, pace: each.activeMs / scoreOf(each).answered };
  });
  if (now.correct === 0 || now.correct < then.correct || now.share < then.share) return null;
  if (now.correct > then.correct || now.share > then.share) return { kind: 'betterScore' };
  return now.pace < then.pace * QUICKER ? { kind: 'betterPace' } : null;
}

/** How many questions were missed, here or in the game that this drill practises, and were right when last asked. */
function countPutRight(session: Session, questionOf: (attempt: Session['attempts'][number]) => string): number {
  const isRightNow = new Map<string, boolean>();
  for (const attempt of session.attempts) {
    const id = questionOf(attempt);
    if (session.practiceOf || !attempt.correct || isRightNow.has(id)) isRightNow.set(id, attempt.correct);
  }
  return [...isRightNow.values()].filter(Boolean).length;
}

/** The best news about a finished game, or null when there is none. `before` is the game that was played before it. */
export function improvementIn(session: Session, before?: Session): Improvement | null {
  const facts = factsAskedBy(session.game);
  if (!facts) return null;
  const compared = before && isComparable(session, before) && sinceLastGame(session, before);
  if (compared) return compared;
  const putRight = countPutRight(session, attempt => questionId(facts.questionOf(attempt)));
  if (putRight > 0) return { kind: 'putRight', n: putRight };
  const { answered, correct } = shownScoreOf(session);
  if (answered > 1 && correct === answered) return { kind: 'allRight' };
  const run = longestRun(session.attempts);
  return run >= RUN_STEPS[0] ? { kind: 'longestRun', n: run } : null;
}
