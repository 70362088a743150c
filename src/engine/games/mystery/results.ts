import { range } from '../../core/numbers';
import type { CodePacking, LmsRules } from '../../definition/game-parts';
import { DIFFICULTIES } from '../../settings/shared';
import { OPERATION_NAMES } from './operations';
import type { MysteryAttempt, MysterySession } from './record';

const NONE = -1;

/** Packs a trick as: difficulty, the result typed, time, the number revealed, the player's own number, then each step's operation and amount. */
export const MYSTERY_CODE_PACKING: CodePacking<MysteryAttempt> = {
  pack: ({ difficulty, given, ms, revealed, thought, steps }) => [
    ...[DIFFICULTIES.indexOf(difficulty), given, ms, revealed ?? NONE, thought ?? NONE],
    ...steps.flatMap(({ operation, amount }) => [OPERATION_NAMES.indexOf(operation), amount]),
  ],
  unpack: ([difficulty, given, ms, revealed, thought, ...steps]) => ({
    difficulty: DIFFICULTIES[difficulty],
    steps: range(0, steps.length / 2 - 1).map(i => ({
      operation: OPERATION_NAMES[steps[2 * i]],
      amount: steps[2 * i + 1],
    })),
    given,
    revealed: revealed === NONE ? null : revealed,
    correct: revealed !== NONE,
    ms,
    ...(thought !== NONE && { thought }),
  }),
};

/** `<mystery-number>` has no mark, so an LMS package needs no default rules. */
export const MYSTERY_LMS: LmsRules<MysterySession> = {
  defaults: {},
  interactionId: ({ difficulty }) => `trick_${difficulty}`,
  isBreak: () => false,
};
