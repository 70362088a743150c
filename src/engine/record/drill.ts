import { optional, type Shape } from '../core/shape';
import { flatten, questionId, typedQuestion, type FlatQuestion, type Question } from '../questions/question';
import type { Game, GameState, Setup } from './game';
import type { BaseAttempt, BaseSession } from './session';
import type { SumAttempt } from './sum-attempt';

/** The first miss of each question, in order of play. */
export function firstMisses<A extends BaseAttempt>(attempts: readonly A[], questionOf: (attempt: A) => Question): A[] {
  const seen = new Set<string>();
  return attempts.filter(attempt => {
    const id = questionId(questionOf(attempt));
    return !attempt.correct && !seen.has(id) && seen.add(id);
  });
}

/** The queue of a drill of typed answers: each question that was missed, once. */
export function missedQuestions(attempts: readonly SumAttempt[]): FlatQuestion[] {
  return firstMisses(attempts, typedQuestion).map(miss => flatten(typedQuestion(miss)));
}

/** Gives the record of a drill of a game's mistakes, before its first answer. Null when the game has none. */
export type DrillRecord<S extends BaseSession> = (
  parent: S,
  name: Pick<Setup<unknown>, 'id' | 'startedAt'>,
) => S | null;

/** Adds `drill` to a game's moves. */
export function withDrill<State extends GameState, Plain extends Game<State, never>>(
  game: Plain & Game<State, never>,
  recordFor: DrillRecord<State['session']>,
): Plain & Required<Pick<Game<State, never>, 'drill'>> {
  return {
    ...game,
    drill(parent, name, now) {
      const session = recordFor(parent, name);
      return session && game.move(game.restore(session, now), { type: 'resume' }, now);
    },
  };
}

/** The check of a stored drill's queue. It may be empty only when the drill is over. */
export function queueCheck({ outcome }: BaseSession, isItem: (item: unknown) => boolean): Shape[string] {
  return optional(queue => Array.isArray(queue) && queue.every(isItem) && (queue.length > 0 || outcome !== 'playing'));
}
