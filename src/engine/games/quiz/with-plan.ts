import type { QuizGame, QuizState } from './moves';

/** The questions of a quiz, and with them any that show which kinds of answer it has. */
type Plan = Pick<QuizState, 'planned'> & Partial<Pick<QuizState, 'listed'>>;

/** A quiz whose questions come from code that loads on demand. `planFor` gives undefined to leave a game as it is. */
export function withPlan(game: QuizGame, planFor: (state: QuizState) => Plan | undefined): QuizGame {
  const replanned = (state: QuizState): QuizState => {
    const plan = planFor(state);
    if (!plan) return state;
    const { queue, index } = state.session.position;
    const isUnplanned = state.warmUp?.length || queue?.length;
    return { ...state, ...plan, question: isUnplanned ? state.question : plan.planned[index % plan.planned.length] };
  };
  return {
    ...game,
    start: (setup, now) => replanned(game.start(setup, now)),
    restore: (session, now) => replanned(game.restore(session, now)),
  };
}
