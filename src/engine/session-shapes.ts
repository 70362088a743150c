import { puzzleSpan, topButton } from './bond-rules';
import { TRICK_LIMITS } from './chain';
import { OPERATORS, solve, type Problem } from './facts';
import { isWithin } from './numbers';
import { roundMs } from './race-rules';
import {
  DIFFICULTIES,
  MOST_CARDS,
  STAGES,
  type BondSession,
  type Difficulty,
  type GameName,
  type MysterySession,
  type RaceSession,
  type Session,
} from './session';
import { BOND_SETTINGS, MYSTERY_SETTINGS, RACE_SETTINGS, type SettingsTable } from './settings';
import { fits, isAmount, isCount, isText, oneOf, optional, type Fields, type Shape } from './shape';

/** How one game's records are checked. The functions get a record whose settings are already read. */
export interface SessionShape<S extends Session> {
  readonly settings: SettingsTable<S['settings']>;
  /** Values for the fields that a position leaves out. */
  readonly defaults: (session: S) => Fields;
  readonly position: (session: S) => Shape;
  readonly attempt: Shape;
}

const isWhole = Number.isSafeInteger;
const isOperand = (value: unknown): boolean => isWithin(value, 0, 1e6);
const asProblem = (fields: Fields): Problem => fields as unknown as Problem;

const PROBLEM: Shape = {
  operator: oneOf(OPERATORS),
  operands: (value, all) =>
    Array.isArray(value) && value.length === 2 && value.every(isOperand) && isWithin(solve(asProblem(all)), 0, 1e12),
};

const MARKED: Shape = { correct: (value, all) => value === (all.given === all.expected), ms: isAmount };

function isCard(card: unknown): boolean {
  return (
    Array.isArray(card) && card.every(isCount) && card[0] < 10 && card[2] < 5 && card.length === (card[2] < 4 ? 5 : 4)
  );
}

const DECK: Shape = {
  credit: value => isWithin(value, -99, 99),
  cards: value => Array.isArray(value) && value.length <= MOST_CARDS && value.every(isCard),
};

const isDeck = optional(value => fits(value, DECK));

function queueOf({ outcome }: Session, test: (item: unknown) => boolean): Shape[string] {
  return optional(queue => Array.isArray(queue) && queue.every(test) && (queue.length > 0 || outcome !== 'playing'));
}

const bonds: SessionShape<BondSession> = {
  settings: BOND_SETTINGS,
  defaults: ({ attempts, earlier }) => ({ index: attempts.length + (earlier?.answered ?? 0), pick: null }),
  position: session => ({
    pick: value => value === null || isWithin(value, 1, topButton(session.settings)),
    queue: queueOf(session, item => isWithin(item, ...puzzleSpan(session.settings))),
    deck: isDeck,
  }),
  attempt: {
    ...PROBLEM,
    expected: value => isWithin(value, 2, 40),
    given: (value, all) => value === solve(asProblem(all)),
    ...MARKED,
  },
};

const race: SessionShape<RaceSession> = {
  settings: RACE_SETTINGS,
  defaults: ({ settings }) => ({ round: 1, msLeft: roundMs(settings) }),
  position(session) {
    const { settings, outcome } = session;
    const full = roundMs(settings);
    // The last round cannot be over in a race that is still on.
    const mayBeOver = (round: unknown): boolean => round !== settings.rounds || outcome !== 'playing';
    return {
      round: value => isWithin(value, 1, settings.rounds),
      msLeft: (value, { round }) =>
        full === null ? value === null : isAmount(value) && value <= full && (value > 0 || mayBeOver(round)),
      queue: queueOf(session, item => fits(item, PROBLEM)),
      deck: isDeck,
    };
  },
  attempt: {
    ...PROBLEM,
    expected: (value, all) => value === solve(asProblem(all)),
    given: isWhole,
    ...MARKED,
    round: optional(isCount),
  },
};

const mystery: SessionShape<MysterySession> = {
  settings: MYSTERY_SETTINGS,
  defaults: ({ settings: { difficulty } }) => ({
    stage: difficulty ? 'steps' : 'choose',
    difficulty,
    step: 0,
    given: null,
  }),
  position: () => ({
    stage: oneOf(STAGES),
    difficulty: (value, { stage }) =>
      oneOf(DIFFICULTIES)(value) || (value === null && oneOf(['choose', 'cancelled'])(stage)),
    step(value, { stage, difficulty }) {
      const steps = TRICK_LIMITS[difficulty as Difficulty]?.steps ?? 0;
      return isWithin(value, stage === 'answer' ? steps + 1 : 0, stage === 'steps' ? steps : steps + 1);
    },
    given: (value, { stage }) => isWhole(value) || (value === null && stage !== 'revealed'),
  }),
  attempt: {
    difficulty: oneOf(DIFFICULTIES),
    // Any name passes, so that a record outlives a change to the table of operations.
    steps: value => Array.isArray(value) && value.every(step => fits(step, { operation: isText })),
    given: isWhole,
    revealed: value => value === null || isCount(value),
    correct: (value, { revealed }) => value === (revealed !== null),
    ms: isAmount,
  },
};

/** How each game's records are checked. */
export const SESSION_SHAPES = {
  'math-game': bonds,
  'mathmatic-race': race,
  'mystery-number': mystery,
} satisfies Record<GameName, unknown>;
