import { randomAt } from '../../core/random';
import type { Problem } from '../../questions/facts';
import { questionAbout, type Question } from '../../questions/question';
import { advance, clockFor, moveClock, newSession, questionMs, type Game, type GameState } from '../../record/game';
import { markAnswer } from '../../record/sum-attempt';
import { rulesIn } from '../../settings/roles';
import type { MissingSession } from './record';
import { MISSING_SETTINGS } from './settings';

/** The state of a `<missing-number>`. */
export type MissingState = GameState<MissingSession>;

/** Answers the open question. Null passes it. */
export interface MissingMove {
  readonly type: 'answer';
  readonly given: number | null;
}

/** The open question, such as 3 + ? = 10. */
export function openQuestion({ seed, settings, position }: MissingSession): Question<Problem> {
  const total = { easy: 5, medium: 10, hard: 20 }[settings.difficulty];
  const first = randomAt(seed, 'missing-number', position.index)(1, total - 1);
  return questionAbout({ operator: 'add', operands: [first, total - first] }, 'second');
}

const restore = (session: MissingSession, now: number): MissingState => ({ session, at: clockFor(session, now) });

function answer(state: MissingState, given: number | null, now: number): MissingState {
  const { session } = state;
  const index = session.position.index + 1;
  return advance(state, now, {
    attempt: markAnswer(openQuestion(session), given, questionMs(state, now)),
    position: { index, ms: 0 },
    outcome: index === session.settings.questionCount ? 'finished' : 'playing',
  });
}

/** The moves of `<missing-number>`. */
export const missingGame: Game<MissingState, MissingMove> = {
  name: 'missing-number',
  settings: rulesIn(MISSING_SETTINGS),
  start: (setup, now) => restore(newSession<MissingSession>('missing-number', setup, { index: 0, ms: 0 }), now),
  restore,
  move(state, move, now) {
    if (state.session.outcome !== 'playing') return state;
    if (move.type === 'answer') return answer(state, move.given, now);
    return move.type === 'end' ? advance(state, now, { outcome: 'ended' }) : moveClock(state, move.type, now);
  },
};
