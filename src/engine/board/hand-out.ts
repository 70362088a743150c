// The quizzes that a board offers for its tricky questions.
import { QUIZ_GAME } from '../games/question-choice';
import type { Sum } from '../questions/facts';
import { fittingList } from '../questions/fitting-list';
import type { Question } from '../questions/question';
import type { BoardRules } from './settings';
import { topicIn } from './similar';

/** A quiz on topics has this many questions, or two for each topic if that is more. */
const LEAST_ON_TOPICS = 12;

/** A quiz, as the parameters of its link. */
export type HandOut = Readonly<Record<string, string>>;

/** The quiz that asks some questions again, and explains each miss. */
export function onQuestions(questions: readonly Question<Sum>[]): HandOut {
  return { game: QUIZ_GAME, facts: [...fittingList(questions).keys()].join(), order: 'listed', teach: 'true' };
}

/** The ids of some questions' topics, each once. A question of no topic adds none. */
export function topicIdsOf(questions: readonly Question<Sum>[], rules: BoardRules): string[] {
  const choice = { ...rules, topics: rules.topics?.flat() ?? null };
  return [...new Set(questions.flatMap(question => topicIn(choice, question)?.id ?? []))];
}

/** The quiz that asks fresh questions of some topics, and explains each miss. */
export function onTopics(ids: readonly string[], { difficulty }: BoardRules): HandOut {
  const questions = Math.max(LEAST_ON_TOPICS, 2 * ids.length);
  return {
    game: QUIZ_GAME,
    topics: ids.join(),
    ...(difficulty !== 'medium' && { difficulty }),
    questions: `${questions}`,
    teach: 'true',
  };
}
