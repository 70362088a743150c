import type { SummaryLine } from '../../definition/game-parts';
import { closingLines, type ClosingLine } from '../../definition/typed-summary';
import { totalScore, type Tally } from '../../questions/tally';
import { scoreOf } from '../../record/session';
import type { RaceSession } from './record';

type RaceLine = SummaryLine<'linePoints' | 'lineRounds' | 'lineAccuracy' | 'lineRate'> | ClosingLine;

/** The points, rounds, accuracy and pace, the missed facts, and any extra time. */
export function summariseRaces(sessions: readonly RaceSession[], tally: Tally): RaceLine[] {
  const { answered, correct } = totalScore(sessions.map(scoreOf));
  const total = (of: (session: RaceSession) => number): number =>
    sessions.reduce((all, session) => all + of(session), 0);
  const minutes = total(session => session.activeMs) / 60_000;
  return [
    { text: 'linePoints', values: { n: correct } },
    { text: 'lineRounds', values: { n: total(session => session.position.round) } },
    answered > 0 && { text: 'lineAccuracy', share: correct / answered },
    answered > 0 && minutes > 0 && { text: 'lineRate', values: { n: correct / minutes } },
    ...closingLines(sessions, tally),
  ];
}
