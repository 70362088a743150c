import { choose } from '../../adaptive/chooser';
import { lastAsked, readCard, type Deck } from '../../adaptive/deck';
import { recall } from '../../adaptive/recall';
import { isWithin, range } from '../../core/numbers';
import { randomAt } from '../../core/random';
import { commutes, partsOf, problemFact, TABLE_SPAN, type Problem } from '../../questions/facts';
import { ZERO_GAP } from '../../questions/pool';
import type { Setup } from '../../record/game';
import { problemAfter } from './problems';
import type { RaceSession } from './record';
import { levelOf, operatorsOf, roundMs } from './rules';
import type { RaceSettings } from './settings';

/** A test of whether ordinary play could ask a problem in a round. */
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

/** The next problem of an adaptive race. It reads the earlier problems from the deck, so it needs no attempts. */
export function chooseProblem({ seed, settings, position: { round, index } }: RaceSession, deck: Deck): Problem {
  const random = randomAt(seed, 'adaptive', round, index);
  const inRound = allowedIn(settings, round);
  const last = lastAsked(deck) as Problem | undefined;
  const recent = deck.cards.map(readCard).filter(({ age }) => age < ZERO_GAP);
  const zeroWait = Number(recent.some(({ fact }) => fact.operands.includes(0)));
  const previous = last ? { problem: last, zeroWait } : null;
  const problem = choose<Problem>(deck, random, {
    allows: fact => inRound(fact) && !(zeroWait && fact.operands.includes(0)),
    draw: () => problemAfter(random, settings, round, previous),
  });
  // A fact comes back either way round, unless that would repeat the last problem.
  const {
    operator,
    operands: [a, b],
  } = problem;
  return commutes(operator) && last?.operands[0] !== b && random(0, 1) ? { operator, operands: [b, a] } : problem;
}
