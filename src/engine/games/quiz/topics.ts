import { range } from '../../core/numbers';
import { typedQuestion } from '../../questions/question';
import { checkingTopics } from '../../topics/check-topics';
import { mixOf } from '../../topics/mix';
import type { QuizGame } from './moves';
import type { QuizQuestion, Seeded } from './questions';
import { withPlan } from './with-plan';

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

/** Adds the setting `topics` to a quiz. */
export function quizWithTopics(game: QuizGame): QuizGame {
  return withPlan({ ...game, settings: checkingTopics(game.settings) }, ({ session }) => {
    const mix = mixOf(session.settings);
    return mix ? { planned: topicQuestions(session) as QuizQuestion[], listed: mix.samples() } : undefined;
  });
}
