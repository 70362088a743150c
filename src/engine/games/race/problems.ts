import { deckOf } from '../../adaptive/chooser';
import type { Deck } from '../../adaptive/deck';
import { chooseProblem } from '../../adaptive/problems';
import { recall } from '../../adaptive/recall';
import { range } from '../../core/numbers';
import { pick, randomAt } from '../../core/random';
import { problemFact, type Problem } from '../../questions/facts';
import { following, problemAfter, withoutRepeats, type Drawn } from '../../questions/order';
import { isIn } from '../../questions/topic';
import type { Setup } from '../../record/game';
import { typedQuestion } from '../../record/sum-attempt';
import type { RaceSession } from './record';
import { roundMs, topicOfRound } from './rules';
import type { RaceSettings } from './settings';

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
  const topic = topicOfRound(settings, round);
  if (!settings.noRepeats) {
    return following(problemAfter(randomAt(seed, 'mathmatic-race', round, index), topic, previous), previous);
  }
  // Each time that the order runs out, twice as much of it is worked out.
  const order = previous?.order?.[index]
    ? previous.order
    : withoutRepeats(randomAt(seed, 'no-repeats', round), topic, 2 * index + 1);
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

/** The deck that an adaptive race begins with: remembered facts that some round allows. */
export function raceDeck(setup: Setup<RaceSettings>): Deck {
  const { seed, settings } = setup;
  const random = randomAt(seed, 'deck');
  const topics = range(1, roundMs(settings) === null ? 1 : settings.rounds).map(round => topicOfRound(settings, round));
  const tests = topics.map(isIn);
  return recall(
    setup,
    fact => tests.some(allows => allows(fact as Problem)),
    () => problemFact(problemAfter(random, pick(random, topics), null)),
  );
}
