import { groupBy } from '../../engine/core/group-by';
import type { GameName, Session } from '../../engine/games/names';
import type { SlowRule } from '../../engine/questions/slow';
import { emptyTally, type Tally } from '../../engine/questions/tally';
import { addAttempts, slowRuleOf, tallyOf } from '../../engine/reports/analysis';

/** The records of one game, with their totals. */
export interface GameAnalysis {
  readonly game: GameName;
  readonly sessions: readonly Session[];
  readonly tally: Tally;
  /** The element's `slow-after`, which takes the place of each record's. */
  readonly slowAfter: SlowRule['slowAfter'] | null;
}

function continues(before: Session, after: Session): boolean {
  const last = before.attempts.length - 1;
  return before.id === after.id && before.attempts[last] === after.attempts[last];
}

/**
 * An analysis for each game. When a single record has only grown since `previous`, just its new answers are counted.
 */
export function analysesOf(
  sessions: readonly Session[],
  slowAfter: GameAnalysis['slowAfter'],
  previous: readonly GameAnalysis[],
): GameAnalysis[] {
  const before = previous.flatMap(analysis => analysis.sessions);
  if (sessions.length === 1) {
    const [session] = sessions;
    const grown = before.length === 1 && previous[0].slowAfter === slowAfter && continues(before[0], session);
    const tally = addAttempts(
      grown ? previous[0].tally : emptyTally(),
      session,
      slowRuleOf(session, slowAfter),
      grown ? before[0].attempts.length : 0,
    );
    return [{ game: session.game, sessions, tally, slowAfter }];
  }
  return [...groupBy(sessions, session => session.game)].map(([game, group]) => ({
    game,
    sessions: group,
    tally: tallyOf(group, slowAfter),
    slowAfter,
  }));
}
