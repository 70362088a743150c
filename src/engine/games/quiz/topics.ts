import { range } from '../../core/numbers';
import { typedQuestion } from '../../questions/question';
import { checkingTopics } from '../../topics/check-topics';
import { mixOf } from '../../topics/mix';
import type { QuizGame, QuizState } from './moves';
import type { QuizQuestion, Seeded } from './questions';

/** The questions that a seed gives from a quiz's topics. Undefined when it has none. */
export function topicQuestions({ seed, settings }: Seeded): QuizQuestion[] | undefined {
  const dealer = mixOf(settings)?.dealer(seed);
  return (
    dealer &&
    range(0, settings.questions - 1)
      .map(dealer)
      .map(typedQuestion)
  );
}

function withPlan(state: QuizState): QuizState {
  const { session, warmUp } = state;
  const planned = topicQuestions(session);
  if (!planned) return state;
  const { queue, index } = session.position;
  const question = warmUp?.length || queue?.length ? state.question : planned[index % planned.length];
  return { ...state, planned, question, listed: mixOf(session.settings)?.samples() ?? null };
}

/** Adds the setting `topics` to a quiz. */
export function quizWithTopics(game: QuizGame): QuizGame {
  return {
    ...game,
    settings: checkingTopics(game.settings),
    start: (setup, now) => withPlan(game.start(setup, now)),
    restore: (session, now) => withPlan(game.restore(session, now)),
    drill(parent, name, now) {
      const drill = game.drill(parent, name, now);
      return drill && withPlan(drill);
    },
  };
}
