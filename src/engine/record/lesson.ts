// With `teach`, a miss is followed by a lesson: the clock stops until the player has entered the right answer.
// A lesson is not recorded.
import type { BaseSession } from './session';

/** Whether a game gives a lesson straight after each miss. With marks at the end, the lessons wait for the review. */
export function teachesAtOnce({ settings }: BaseSession): boolean {
  const { teach, feedback } = settings as { teach?: boolean; feedback?: unknown };
  return !!teach && feedback !== 'end';
}

/** The miss that is due a lesson: the last answer, if no time has been spent on the question after it. */
export function missToTeach<S extends BaseSession>(session: S): S['attempts'][number] | undefined {
  const { attempts, position } = session;
  const last = attempts[attempts.length - 1] as S['attempts'][number] | undefined;
  return teachesAtOnce(session) && position.index > 0 && position.ms === 0 && !last?.correct ? last : undefined;
}

/** The lesson that a record was saved in. A game that is over opens on its result. */
export function lessonToResume<S extends BaseSession>(session: S): S['attempts'][number] | undefined {
  return session.outcome === 'playing' ? missToTeach(session) : undefined;
}
