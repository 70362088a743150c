import { range } from '../core/numbers';
import { factId, type Fact } from '../questions/facts';
import type { Setup } from '../record/game';
import type { Memory, Trace } from '../record/memory-format';
import { cardFor, NEW_DECK } from './chooser';
import { MOST_CARDS, writeCard, type Deck, type FactCard } from './deck';
import { dueness, EMPTY_MEMORY, factsIn } from './memory';

const MISSED_BOX = 0;

/** For each box of the memory, the level of a fact's card when a game begins. */
const LEVEL_OF_BOX = [3, 6, 8, 9, 9, 9];

function openingCard(fact: Fact, trace: Trace, now: number): FactCard {
  const [box] = trace;
  // A missed fact is due at once. The others get a little age, since age 0 means "asked last".
  const headStart = box === MISSED_BOX ? 1 : 0.001;
  return cardFor(fact, LEVEL_OF_BOX[box], dueness(trace, now) + headStart);
}

/** Drawn facts that the memory lacks. They are treated as missed, so that they are asked early. */
function unmetFacts(memory: Memory, draw: () => Fact, now: number): [Fact, Trace][] {
  const drawn = range(1, 2 * MOST_CARDS).map(draw);
  const distinct = new Map(drawn.map(fact => [factId(fact), fact]));
  return [...distinct].filter(([id]) => !memory.facts[id]).map(([, fact]) => [fact, [MISSED_BOX, now]]);
}

/** The deck that a game begins with: of the facts that it can ask, the missed ones and those most due. */
export function recall(
  { memory = EMPTY_MEMORY, startedAt }: Pick<Setup<unknown>, 'memory' | 'startedAt'>,
  allows: (fact: Fact) => boolean,
  draw?: () => Fact,
): Deck {
  const now = Date.parse(startedAt);
  const allowed = factsIn(memory).filter(([fact]) => allows(fact));
  // When the memory holds more facts than a deck can, the chooser cannot tell a fact that the player
  // has never met from one that did not fit. So some unmet facts are put in the deck from the start.
  if (draw && allowed.length > MOST_CARDS) allowed.push(...unmetFacts(memory, draw, now));
  const cards = allowed
    .sort(([, a], [, b]) => dueness(b, now) - dueness(a, now))
    .map(([fact, trace]) => openingCard(fact, trace, now));
  const missedLevel = LEVEL_OF_BOX[MISSED_BOX];
  const missed = cards.filter(({ level }) => level === missedLevel).slice(0, MOST_CARDS / 2);
  const others = cards.filter(({ level }) => level > missedLevel).slice(0, MOST_CARDS - missed.length);
  // Weak facts are practised in the deck's order. The old misses go last, so that a fact missed today comes first.
  return { ...NEW_DECK, cards: [...others, ...missed].map(writeCard) };
}
