// How each line of a teacher's list went. Here 7 × 8 and 8 × 7 are two questions, though they are one fact.
import { groupBy } from '../../../src/engine/core/group-by';
import type { Sum } from '../../../src/engine/questions/facts';
import { questionId, type Question } from '../../../src/engine/questions/question';
import type { Score } from '../../../src/engine/questions/tally';
import type { ReportedActivity } from './activities';
import { answersOf, type Answer } from './tries';

/** The answers to one question. */
export interface QuestionResult extends Score {
  readonly question: Question<Sum>;
  /** Each wrong answer in the plain form, and how often it was given, the commonest first. */
  readonly wrong: readonly (readonly [answer: string, count: number])[];
}

/** Whether an activity asked a teacher's own list. Of one from Moodle, only an equation shows that. */
export function hasList({ results: [[, { best }]], practice }: ReportedActivity): boolean {
  const { result } = best;
  if (result.kind === 'moodle') return result.answers.some(([id]) => id.startsWith('equation_'));
  return !practice && 'facts' in result.head.settings && Boolean(result.head.settings.facts);
}

function wrongAnswersIn(answers: readonly Answer[]): QuestionResult['wrong'] {
  const wrong = answers.filter(({ correct, given }) => !correct && given !== null);
  return [...groupBy(wrong, ({ typed, given }) => typed ?? `${given}`.replace('-', '−'))]
    .map(([answer, { length }]) => [answer, length] as const)
    .sort((a, b) => b[1] - a[1]);
}

/** Each question in the pupils' best tries at an activity, the hardest first. */
export function questionsOf({ results }: ReportedActivity): QuestionResult[] {
  const answers = [...results.values()].flatMap(({ best }) => answersOf(best)).filter(({ question }) => question);
  return [...groupBy(answers, ({ question }) => questionId(question as Question)).values()]
    .map(own => ({
      question: own[0].question as Question<Sum>,
      answered: own.length,
      correct: own.filter(({ correct }) => correct).length,
      wrong: wrongAnswersIn(own),
    }))
    .sort((a, b) => a.correct / a.answered - b.correct / b.answered);
}
