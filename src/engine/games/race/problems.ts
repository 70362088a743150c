import { deckOf } from '../../adaptive/review';
import { chooseProblem } from '../../adaptive/problems';
import { randomAt } from '../../core/random';
import type { Problem } from '../../questions/facts';
import { following, problemAfter, withoutRepeats, type Drawn } from '../../questions/order';
import { typedQuestion } from '../../record/sum-attempt';
import type { RaceSession } from './record';
import { topicOfRound } from './rules';

/** A problem of the race, with what the next one in its round needs to know. */
export interface RaceProblem extends Drawn {
  /** With `noRepeats`, the round's problems as far as they have been worked out. */
  readonly order?: readonly Problem[];
}

/** The problem at a place in the race. It depends on the problems before it, never on the answers. */
export function drawProblem(
  { seed, settings }: RaceSession,
  round: number,
  index: number,
  previous: RaceProblem | null,
): RaceProblem {
  if (!settings.noRepeats) {
    const random = randomAt(seed, 'mathmatic-race', round, index);
    return following(problemAfter(random, topicOfRound(settings, round), previous), previous);
  }
  // Each time that the order runs out, twice as much of it is worked out.
  const order = previous?.order?.[index]
    ? previous.order
    : withoutRepeats(randomAt(seed, 'no-repeats', round), topicOfRound(settings, round), 2 * index + 1);
  return { ...following(order[index], null), order };
}

/** The next problem of a drill or of adaptive play. Undefined in ordinary play, where the seed decides. */
export function chosenProblem(session: RaceSession): RaceProblem | undefined {
  const { seed, settings, position } = session;
  const { round, index, queue } = position;
  const deck = deckOf(session, typedQuestion);
  const problem = deck
    ? chooseProblem(randomAt(seed, 'adaptive', round, index), topicOfRound(settings, round), deck)
    : queue?.[0];
  return problem && following(problem, null);
}
