// How a pupil is doing lately, and whether they need help.
import { groupBy } from '../../../src/engine/core/group-by';
import { totalScore } from '../../../src/engine/questions/tally';
import { dayOf } from '../../../src/browser/days';
import { isRedated } from './dates';
import { countsOf, stateOf, type FactCounts } from './fact-counts';
import { levelOf, meanMarkOf, type Level } from './levels';
import { CURRENT_DAYS, MIN_ANSWERS, lastDaysOf, RECENT, recentTries } from './periods';
import { EPSILON, trendOf, type Trend } from './trend';
import type { Try } from './tries';

/** A pupil needs help when less than this share of their recent answers is right. Adaptive play aims just above it. */
export const HELP_ACCURACY = 0.7;

/** A pupil also needs help under this share, as the mark of their recent whole games or on a topic that they have left. */
export const HELP_MARK = 0.5;

/** Why a pupil needs help, with the figure that is too low. */
export type Help =
  | { readonly reason: 'accuracy' | 'mark'; readonly share: number }
  | { readonly reason: 'topic'; readonly share: number; readonly tried: Try };

/** How a pupil is doing lately. */
export interface Progress {
  readonly recent: Level | null;
  readonly trend: Trend | null;
  readonly help: Help | null;
}

/** The tries whose order is known. One with a wrong date is included only if it was added after all the others. */
export function inKnownOrder(tries: readonly Try[]): readonly Try[] {
  if (!tries.some(isRedated)) return tries;
  const addedOn = ({ result, at }: Try): number => dayOf(result.addedAt ?? at);
  const lastAdded = Math.max(...tries.filter(tried => !isRedated(tried)).map(addedOn));
  return tries.filter(tried => !isRedated(tried) || tried.day > lastAdded);
}

/** A child who picks an easy topic says little by it, so free practice counts only where there is no other work. */
function withoutFreePractice(tries: readonly Try[]): readonly Try[] {
  const isSet = ({ practice }: Try): boolean => practice !== 'free';
  return lastDaysOf(tries, CURRENT_DAYS).some(isSet) ? tries.filter(isSet) : tries;
}

/** Whether a try's mark says something of the pupil. That of a game left halfway says only how far they got. */
function markCounts({ head, answered }: Try): boolean {
  return head ? head.outcome !== 'playing' && head.outcome !== 'ended' : answered === 0;
}

function helpFromRecent(latest: readonly Try[]): Help | null {
  const { answered, correct } = totalScore(latest);
  const isEnough = answered >= MIN_ANSWERS;
  if (isEnough && correct / answered < HELP_ACCURACY) return { reason: 'accuracy', share: correct / answered };
  const share = meanMarkOf(latest.filter(tried => markCounts(tried) && (isEnough || !tried.head)));
  return share !== null && share < HELP_MARK - EPSILON ? { reason: 'mark', share } : null;
}

/** A topic that went badly and was then left for another, with most of its missed facts not yet put right. */
function helpFromTopic(current: readonly Try[], latest: readonly Try[], factCounts: FactCounts): Help | null {
  for (const tries of groupBy(current, ({ topic }) => topic).values()) {
    const own = recentTries(tries);
    const { answered, correct } = totalScore(own);
    if (own.some(tried => latest.includes(tried)) || answered < RECENT.earlierDays || correct / answered >= HELP_MARK)
      continue;
    const stillMissed = own.flatMap(tried =>
      [...countsOf(tried)].filter(([id]) => stateOf(factCounts.get(id)) === 'missed'),
    );
    const left = totalScore(stillMissed.map(([, count]) => count));
    if (2 * (left.answered - left.correct) > answered - correct)
      return { reason: 'topic', share: correct / answered, tried: own[own.length - 1] };
  }
  return null;
}

/** How a pupil is doing, given their marked tries, oldest first, and their answers to each fact. */
export function progressOf(marked: readonly Try[], factCounts: FactCounts): Progress {
  // A race that ran out with nobody at it has a mark of 0, and says nothing.
  const played = marked.filter(({ head, answered }) => !head || answered > 0);
  const tries = withoutFreePractice(inKnownOrder(played));
  const latest = recentTries(tries);
  return {
    recent: levelOf(latest),
    trend: trendOf(tries.slice(0, tries.length - latest.length), latest),
    help: helpFromRecent(latest) ?? helpFromTopic(lastDaysOf(tries, CURRENT_DAYS), latest, factCounts),
  };
}
