import { pick, randomAt, type Random } from '../core/random';
import { problemFact, type Problem } from '../questions/facts';
import { eitherWay, isEarlyZero, problemAfter } from '../questions/order';
import { ZERO_GAP } from '../questions/pool';
import { isIn, type Topic } from '../questions/topic';
import type { Setup } from '../record/game';
import { choose } from './chooser';
import { lastAsked, readCard, type Deck } from './deck';
import { recall } from './recall';

/** The deck that adaptive play begins with: the remembered facts that any of the topics allows. */
export function openingDeck(setup: Setup<unknown>, topics: readonly Topic[]): Deck {
  const random = randomAt(setup.seed, 'deck');
  const tests = topics.map(isIn);
  return recall(
    setup,
    fact => tests.some(allows => allows(fact as Problem)),
    () => problemFact(problemAfter(random, pick(random, topics), null)),
  );
}

/** The next problem of a topic in adaptive play. It reads the earlier problems from the deck, so it needs no attempts. */
export function chooseProblem(random: Random, topic: Topic, deck: Deck): Problem {
  const inTopic = isIn(topic);
  const last = lastAsked(deck) as Problem | undefined;
  const recent = deck.cards.map(readCard).filter(({ age }) => age < ZERO_GAP);
  const zeroWait = Number(recent.some(({ fact }) => fact.operands.includes(0)));
  const previous = last ? { problem: last, zeroWait } : null;
  const problem = choose<Problem>(deck, random, {
    allows: fact => inTopic(fact) && !isEarlyZero(topic, fact, previous),
    draw: () => problemAfter(random, topic, previous),
  });
  // A fact comes back either way round, unless that would repeat the last problem.
  return last?.operands[0] === problem.operands[1] ? problem : eitherWay(random, problem);
}
