import { randomAt } from '../../core/random';
import { following, withoutRepeats, type Drawn } from '../../questions/order';
import { problemAfter } from '../../questions/problem-after';
import type { FlatQuestion } from '../../questions/question';
import type { Listed } from '../../questions/fact-set';
import type { RaceSession } from './record';
import { factsOfRound } from './rules';

/** A problem of the race, with what the next one in its round needs to know. */
export interface RaceProblem extends Drawn {
  /** With `noRepeats`, the round's problems as far as they have been worked out. */
  readonly order?: readonly FlatQuestion[];
}

/** The problem at a place in the race. It depends on the problems before it, never on the answers. */
export function drawProblem(
  { seed, settings }: RaceSession,
  listed: Listed,
  round: number,
  index: number,
  previous: RaceProblem | null,
): RaceProblem {
  const set = factsOfRound(settings, round, listed);
  if (!settings.noRepeats) {
    const random = randomAt(seed, 'mathmatic-race', round, index);
    return following(problemAfter(random, set, previous), previous);
  }
  // Each time that the order runs out, twice as much of it is worked out.
  const order = previous?.order?.[index]
    ? previous.order
    : withoutRepeats(randomAt(seed, 'no-repeats', round), set, 2 * index + 1);
  return { ...following(order[index], null), order };
}

/** The next problem of a drill. Undefined in ordinary play, where the seed decides. */
export function drilledProblem({ position: { queue } }: RaceSession): RaceProblem | undefined {
  return queue?.[0] && following(queue[0], null);
}
