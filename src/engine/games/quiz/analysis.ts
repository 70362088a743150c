import type { SummaryLine } from '../../definition/game-parts';
import { closingLines, type ClosingLine } from '../../definition/typed-summary';
import { totalScore, type Tally } from '../../questions/tally';
import { scoreOf, unansweredIn } from '../../record/session';
import type { QuizSession } from './record';

type QuizLine = SummaryLine<'score' | 'lineAccuracy' | 'lineUnanswered'> | ClosingLine;

/** The score and accuracy, the questions that were not reached, the missed facts, and any extra time. */
export function summariseQuizzes(sessions: readonly QuizSession[], tally: Tally): QuizLine[] {
  const { answered, correct } = totalScore(sessions.map(scoreOf));
  const n = sessions.reduce((all, session) => all + unansweredIn(session), 0);
  return [
    { text: 'score', values: { correct, answered: answered + n } },
    n > 0 && { text: 'lineUnanswered', values: { n } },
    answered > 0 && { text: 'lineAccuracy', share: correct / answered },
    ...closingLines(sessions, tally),
  ];
}
