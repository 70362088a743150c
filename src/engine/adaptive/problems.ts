import { pick, randomAt, type Random } from '../core/random';
import { standardFact } from '../questions/facts';
import { eitherWay, isEarlyZero } from '../questions/order';
import { problemAfter } from '../questions/problem-after';
import { ZERO_GAP } from '../questions/pool';
import { isPlainFact, type FlatQuestion } from '../questions/question';
import { factIdOf, isIn, type FactSet } from '../questions/fact-set';
import type { Setup } from '../record/game';
import { choose } from './chooser';
import { type Deck } from './deck';
import { lastAsked, readCard } from './cards';
import { recall } from './recall';

/** The deck that adaptive play begins with: the remembered facts that any of the sets allows. */
export function openingDeck(setup: Setup<unknown>, sets: readonly FactSet[]): Deck {
  const random = randomAt(setup.seed, 'deck');
  const tests = sets.map(isIn);
  return recall(
    setup,
    fact => tests.some(allows => allows(fact)),
    () => standardFact(problemAfter(random, pick(random, sets), null)),
  );
}

/** The next problem of a set in adaptive play. It reads the earlier problems from the deck, so it needs no attempts. */
export function chooseProblem(random: Random, set: FactSet, deck: Deck): FlatQuestion {
  const isInSet = isIn(set);
  const last = lastAsked(deck) as FlatQuestion | undefined;
  const recent = deck.cards.map(readCard).filter(({ age }) => age < ZERO_GAP);
  const zeroWait = Number(recent.some(({ fact }) => fact.operands.includes(0)));
  const previous = last ? { problem: last, zeroWait } : null;
  const problem = choose<FlatQuestion>(deck, random, {
    allows: fact => isInSet(fact) && !isEarlyZero(set, fact, previous),
    draw: () => problemAfter(random, set, previous),
  });
  // A card holds no gap, so a fact that the teacher wrote with one comes as one of its lines.
  const lines = set.listed?.filter(line => factIdOf(line) === factIdOf(problem)) ?? [];
  if (!lines.every(isPlainFact)) return pick(random, lines);
  // A fact comes back either way round, unless that would repeat the last problem.
  return last?.operands[0] === problem.operands[1] ? problem : eitherWay(random, problem);
}
