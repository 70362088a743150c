import { choose, factOn } from './adaptive';
import { commutes, partsOf, problemFact, type Problem } from './facts';
import type { Setup } from './game';
import { recall } from './memory';
import { isWithin, range } from './numbers';
import { problemAfter, ZERO_GAP } from './race-problems';
import { levelOf, operatorsOf, roundMs, TABLE_SPAN } from './race-rules';
import { randomAt } from './random';
import type { Deck, RaceSession, RaceSettings } from './session';

/** The test of whether a round could draw a problem by chance. */
export function allowedIn(settings: RaceSettings, round: number): (problem: Problem) => boolean {
  const { sums, tables } = settings;
  const { terms, factors, topProduct } = levelOf(settings, round);
  const operators = operatorsOf(settings, round);
  return problem => {
    const { operator } = problem;
    if (!operators.includes(operator)) return false;
    const [x, y] = partsOf(problem);
    if (operator === 'subtract' && !sums) return isWithin(x, ...terms) && isWithin(y, ...terms);
    if (operator === 'add' || operator === 'subtract') return y >= 0 && isWithin(x + y, ...(sums ?? terms));
    const inTable = (table: number, other: number): boolean =>
      !!tables?.includes(table) && isWithin(other, ...TABLE_SPAN);
    if (tables) return inTable(x, y) || (commutes(operator) && inTable(y, x));
    return isWithin(x, ...factors) && isWithin(y, ...factors) && (operator === 'divide' || x * y <= topProduct);
  };
}

/** The deck that an adaptive race begins with: remembered facts that some round allows. */
export function raceDeck(setup: Setup<RaceSettings>): Deck {
  const { seed, settings } = setup;
  const random = randomAt(seed, 'deck');
  const rounds = roundMs(settings) === null ? 1 : settings.rounds;
  const tests = range(1, rounds).map(round => allowedIn(settings, round));
  return recall(
    setup,
    fact => tests.some(allows => allows(fact as Problem)),
    () => problemFact(problemAfter(random, settings, random(1, rounds), null)),
  );
}

/** The open problem of an adaptive race. The cards' ages tell what came before it. */
export function chooseProblem({ seed, settings, position: { round, index } }: RaceSession, deck: Deck): Problem {
  const random = randomAt(seed, 'adaptive', round, index);
  const inRound = allowedIn(settings, round);
  const last = deck.cards.find(([, age]) => age === 0);
  const zeroWait = Number(deck.cards.some(([, age, , a, b]) => age < ZERO_GAP && a * b === 0));
  const previous = last ? { problem: factOn(last) as Problem, zeroWait } : null;
  const problem = choose<Problem>(deck, random, {
    allows: fact => inRound(fact) && !(zeroWait && fact.operands.includes(0)),
    draw: () => problemAfter(random, settings, round, previous),
  });
  // A fact comes back either way round, unless that would repeat the last problem.
  const {
    operator,
    operands: [a, b],
  } = problem;
  return commutes(operator) && last?.[3] !== b && random(0, 1) ? { operator, operands: [b, a] } : problem;
}
