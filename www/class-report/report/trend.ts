// Which way a pupil is going. An easy quiz after a hard one is no rise, so like is compared with like.
import { totalScore } from '../../../src/engine/questions/tally';
import { countsOf, lastAsked } from './fact-counts';
import { levelOf, type Level } from './levels';
import { MIN_ANSWERS, lastDaysOf, PERIOD_DAYS } from './periods';
import type { Try } from './tries';

/** The change in the share of right answers that counts as rising or falling. */
const TREND_STEP = 0.1;

/** Facts in common say how a pupil is going only when they are this much of the recent answers. */
const MIN_SHARE_IN_COMMON = 1 / 3;

/** Keeps a figure that is exactly on a limit from counting as less through rounding. */
export const EPSILON = 1e-9;

/** Recent answers against earlier ones to the same kind of question. */
export interface Trend {
  readonly direction: 'rising' | 'falling' | 'steady';
  readonly before: Level;
  readonly after: Level;
}

/** Whether a level rests on enough answers, or on a whole game's mark. */
function isEnough(level: Level | null): level is Level {
  return level !== null && (level.answered === 0 || level.answered >= MIN_ANSWERS);
}

function between(before: Level | null, after: Level | null): Trend | null {
  if (!isEnough(before) || !isEnough(after)) return null;
  const change = after.share - before.share;
  // In a short quiz one mistake is 10 points or more.
  const isOneAnswer = after.answered > 0 && Math.abs(change) * after.answered < 1 + EPSILON;
  const isSteady = isOneAnswer || Math.abs(change) < TREND_STEP - EPSILON;
  return { direction: isSteady ? 'steady' : change > 0 ? 'rising' : 'falling', before, after };
}

function onSameTopic(earlier: readonly Try[], recent: readonly Try[]): Trend | null {
  const { topic } = recent[recent.length - 1];
  const isAlike = (tried: Try): boolean => topic !== null && tried.topic === topic;
  return between(levelOf(lastDaysOf(earlier.filter(isAlike), PERIOD_DAYS)), levelOf(recent.filter(isAlike)));
}

function onSameFacts(earlier: readonly Try[], recent: readonly Try[]): Trend | null {
  const sides = [lastDaysOf(earlier, PERIOD_DAYS), recent];
  const [then, now] = sides.map(tries => lastAsked(tries));
  const [before, after] = sides.map((tries): Level | null => {
    const common = tries.flatMap(tried => [...countsOf(tried)].filter(([id]) => then.has(id) && now.has(id)));
    const score = totalScore(common.map(([, count]) => count));
    return score.answered > 0 ? { ...score, share: score.correct / score.answered } : null;
  });
  return after && after.answered >= MIN_SHARE_IN_COMMON * totalScore(recent).answered ? between(before, after) : null;
}

/** The trend from a pupil's earlier tries to their recent ones, or null when they have too little in common. */
export function trendOf(earlier: readonly Try[], recent: readonly Try[]): Trend | null {
  return recent.length > 0 ? (onSameTopic(earlier, recent) ?? onSameFacts(earlier, recent)) : null;
}
