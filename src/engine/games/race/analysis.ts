import type { Facts, SummaryLine } from '../../definition/game-definition';
import type { Problem } from '../../questions/facts';
import { totalScore, type Tally } from '../../questions/tally';
import { scoreOf } from '../../record/session';
import { typedQuestion } from '../../record/sum-attempt';
import type { RaceSession } from './record';

type RaceLine =
  | SummaryLine<'linePoints' | 'lineRounds' | 'lineAccuracy' | 'lineRate' | 'lineMissed' | 'timeOff' | 'timeMore'>
  | false;

/** The facts of the race are its problems. */
export const RACE_FACTS: Facts<RaceSession> = { questionOf: typedQuestion, gridOf: ({ tables }) => ({ tables }) };

/** The points, rounds, accuracy and pace, the missed facts, and any extra time. */
export function summariseRaces(sessions: readonly RaceSession[], { facts }: Tally): RaceLine[] {
  const { answered, correct } = totalScore(sessions.map(scoreOf));
  const total = (of: (session: RaceSession) => number): number =>
    sessions.reduce((all, session) => all + of(session), 0);
  const minutes = total(session => session.activeMs) / 60_000;
  const missed = [...facts.values()].filter(count => count.correct < count.answered);
  const extraTime = new Set(sessions.map(session => session.settings.timeFactor));
  extraTime.delete(1);
  return [
    { text: 'linePoints', values: { n: correct } },
    { text: 'lineRounds', values: { n: total(session => session.position.round) } },
    answered > 0 && { text: 'lineAccuracy', share: correct / answered },
    answered > 0 && minutes > 0 && { text: 'lineRate', values: { n: correct / minutes } },
    missed.length > 0 && { text: 'lineMissed', problems: missed.map(({ fact }) => fact as Problem) },
    ...[...extraTime].map((n): RaceLine => (n === 'off' ? { text: 'timeOff' } : { text: 'timeMore', values: { n } })),
  ];
}
