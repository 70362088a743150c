// How each line of a teacher's list went. Here 7 × 8 and 8 × 7 are two questions, though they are one fact.
import { groupBy } from '../../../src/engine/core/group-by';
import type { Sum } from '../../../src/engine/questions/facts';
import { questionId, type Question } from '../../../src/engine/questions/question';
import type { Score } from '../../../src/engine/questions/tally';
import { isWorded } from '../../../src/engine/questions/worded';
import type { Miss } from '../../../src/engine/reports/skills';
import { samplesOf, type ReportedActivity } from './activities';
import { outcomesOf } from './outcomes';
import { answersOf, givenText, isList } from './tries';

/** The answers to one question. */
export interface QuestionResult extends Score {
  readonly question: Question<Sum>;
  /** Each wrong answer in the plain form, and how often it was given, the commonest first. */
  readonly wrong: readonly (readonly [answer: string, count: number])[];
}

/** Whether an activity asked any question in its author's own words. */
export function hasWords({ results }: ReportedActivity): boolean {
  return [...results.values()].some(
    ({ best }) => (!best.head || isList(best)) && outcomesOf(best).some(({ question }) => isWorded(question.fact)),
  );
}

/** Whether an activity asked a teacher's own list. Of one from Moodle, only an equation shows that. */
export function hasList(activity: ReportedActivity): boolean {
  return samplesOf(activity).some(tried => {
    const { result } = tried;
    return result.kind === 'moodle' ? result.answers.some(([id]) => id.startsWith('equation_')) : isList(tried);
  });
}

function commonest(answers: readonly (string | null)[]): QuestionResult['wrong'] {
  return [
    ...groupBy(
      answers.flatMap(answer => answer ?? []),
      answer => answer,
    ),
  ]
    .map(([answer, { length }]) => [answer, length] as const)
    .sort((a, b) => b[1] - a[1]);
}

/** One question's misses, and the wrong answers that were given. */
export type MissedQuestion = Pick<QuestionResult, 'question' | 'wrong'> & { readonly times: number };

/** Each question among some misses, the most missed first. */
export function missedQuestions(misses: readonly Miss[]): MissedQuestion[] {
  return [...groupBy(misses, ({ question }) => questionId(question)).values()]
    .map(own => ({
      question: own[0].question as Question<Sum>,
      times: own.length,
      wrong: commonest(own.map(({ given }) => given)),
    }))
    .sort((a, b) => b.times - a.times);
}

/** Each question in the pupils' best tries at an activity, the hardest first. */
export function questionsOf({ results }: ReportedActivity): QuestionResult[] {
  const answers = [...results.values()].flatMap(({ best }) => answersOf(best)).filter(({ question }) => question);
  return [...groupBy(answers, ({ question }) => questionId(question as Question)).values()]
    .map(own => ({
      question: own[0].question as Question<Sum>,
      answered: own.length,
      correct: own.filter(({ correct }) => correct).length,
      wrong: commonest(own.filter(({ correct }) => !correct).map(givenText)),
    }))
    .sort((a, b) => a.correct / a.answered - b.correct / b.answered);
}
