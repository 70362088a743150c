import { highest, range } from '../core/numbers';
import type { Random } from '../core/random';
import { isProblem, solve, type Fact } from '../questions/facts';
import type { Pool } from '../questions/pool';
import { MAX_AGE, UNSEEN, type Deck } from './deck';
import { cardIndex, readCard } from './cards';
import { estimateFor } from './estimate';

/** How many draws look for facts that are not in the deck. It bounds the work, whatever the pool's size. */
const DRAWS = 12;
/** How many other questions come before a fact returns, in a pool that has enough. */
const MIN_GAP = 3;
/**
 * About one question in this many is a new fact however the player is doing, so that every fact is reached in the end.
 */
const NEW_EVERY = 8;

/** The three numbers of a solved problem. Other facts have none. */
const numbersOf = (fact: Fact): number[] => (isProblem(fact) ? [...fact.operands, solve(fact)] : []);

/** The next fact to ask: the one with most to gain, less its risk of a miss. The risk weighs more as the credit falls. */
export function choose<F extends Fact>(deck: Deck, random: Random, { allows, draw }: Pool<F>): F {
  const cards = deck.cards.map(readCard);
  const allowed = cards.filter(({ fact }) => allows(fact as F));
  const drawn = range(1, DRAWS).map(() => ({ fact: draw() }));
  const outside = drawn.filter(({ fact }) => cardIndex(cards, fact) < 0);
  const isOpening = cards.every(({ age }) => age >= MAX_AGE);
  const groups = [
    // A game opens with a fact that was missed last time.
    isOpening ? allowed.filter(({ level }) => level === 0) : [],
    ...(random(1, NEW_EVERY) === 1 ? [allowed.filter(({ age }) => age === UNSEEN), outside] : []),
    [...allowed.filter(({ age }) => age >= MIN_GAP), ...outside],
    // The facts of a very small pool take turns.
    ...[2, 1].map(wanted => allowed.filter(({ age }) => age === wanted)),
  ];
  // 7 × 8 = 56 gives away 56 ÷ 7, which then waits unless there is nothing else to ask.
  const shown = cards.flatMap(({ age, fact }) => (age === 0 ? numbersOf(fact) : []));
  const isFair = ({ fact }: { fact: Fact }): boolean =>
    !isProblem(fact) || numbersOf(fact).some(number => !shown.includes(number));
  const choices = [...groups.map(group => group.filter(isFair)), ...groups].find(group => group.length > 0);
  const caution = 0.025 * Math.exp(-deck.credit / 10);
  const best = highest(choices ?? drawn, card => {
    const { chance, worth } = estimateFor(deck, card);
    // The random factor keeps the order from repeating.
    return (worth * random(100, 125)) / 100 - caution * (1 - chance);
  });
  return best.fact as F;
}
