import { addAttempts, emptyTally, groupBy, tallyOf, type Tally } from '../../engine/analysis';
import type { GameName, Session } from '../../engine/session';

/** The records of one game, with their totals. */
export interface Report {
  readonly game: GameName;
  readonly sessions: readonly Session[];
  readonly tally: Tally;
}

function carriesOn(before: Session, after: Session): boolean {
  const last = before.attempts.length - 1;
  return before.id === after.id && before.attempts[last] === after.attempts[last];
}

/** A report for each game. A lone record that only grew since `previous` costs just its new answers. */
export function reportsOf(sessions: readonly Session[], previous: readonly Report[]): Report[] {
  const before = previous.flatMap(report => report.sessions);
  if (sessions.length === 1) {
    const [session] = sessions;
    const grown = before.length === 1 && carriesOn(before[0], session);
    const tally = addAttempts(grown ? previous[0].tally : emptyTally(), session, grown ? before[0].attempts.length : 0);
    return [{ game: session.game, sessions, tally }];
  }
  return [...groupBy(sessions, session => session.game)].map(([game, group]) => ({
    game,
    sessions: group,
    tally: tallyOf(group),
  }));
}
