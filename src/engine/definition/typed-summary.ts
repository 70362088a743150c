// What the analysis says about any game with typed answers.
import type { Sum } from '../questions/facts';
import type { FactChoice } from '../questions/fact-set';
import type { Tally } from '../questions/tally';
import { isChosen } from '../record/chosen';
import type { BaseSession } from '../record/session';
import { type SumAttempt } from '../record/sum-attempt';
import { typedQuestion } from '../questions/question';
import type { TimeFactor } from '../settings/extra-time';
import type { Facts, SummaryLine } from './game-parts';

type TypedSession = BaseSession & {
  readonly settings: FactChoice & { readonly timeFactor: TimeFactor };
  readonly attempts: readonly SumAttempt[];
};

/** A closing line of the summary, or false for one that is left out. */
export type ClosingLine = SummaryLine<'lineMissed' | 'lineChosen' | 'timeOff' | 'timeMore'> | false;

/** The facts of such a game are its problems. */
export const TYPED_FACTS: Facts<TypedSession> = {
  questionOf: typedQuestion,
  gridOf: ({ tables, topics, facts }) => (facts || topics ? {} : { tables }),
};

/** The missed facts, whether answers were chosen, and any extra time. */
export function closingLines(sessions: readonly TypedSession[], { facts }: Tally): ClosingLine[] {
  const missed = [...facts.values()].filter(count => count.correct < count.answered);
  const extraTime = new Set(sessions.map(session => session.settings.timeFactor));
  extraTime.delete(1);
  return [
    missed.length > 0 && { text: 'lineMissed', problems: missed.map(({ fact }) => fact as Sum) },
    sessions.some(isChosen) && { text: 'lineChosen' },
    ...[...extraTime].map((n): ClosingLine =>
      n === 'off' ? { text: 'timeOff' } : { text: 'timeMore', values: { n } },
    ),
  ];
}
