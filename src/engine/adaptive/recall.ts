// How a memory becomes the deck that a game begins with.
import { clamp, range } from '../core/numbers';
import { factId, type Fact } from '../questions/facts';
import type { Setup } from '../record/game';
import type { Memory, Trace } from '../record/memory-format';
import { abilityFrom } from './ability';
import { MAX_CARDS, NEW_DECK, MAX_AGE, TOP_LEVEL, UNSEEN, type Deck } from './deck';
import { writeCard, type FactCard } from './cards';
import { expectedLevel } from './estimate';
import { dueness, EMPTY_MEMORY, factsIn, KNOWN_BOX } from './memory';
import { validPace } from './pace';

/** For each box of the memory, a fact's level before it fades. */
const LEVEL_OF_BOX = [0, 3, 3, 4, 8, 9];
/**
 * The most levels that a fact loses while it is not practised. It lets a long overdue fact into a deck that is full of
 * weaker ones.
 */
const MAX_FADED = 6;
/** A deck that cannot hold every fact keeps this many new ones and this many of the best known, beside the weakest. */
const RESERVED = 10;
/** How many draws look for new facts. They find about nine in ten of those among all tables with division. */
const SEARCH_DRAWS = 640;
/** A returning player needs no gentle start. */
const RETURNING_CREDIT = 2;

function cardOf(fact: Fact, level: number, age: number): FactCard {
  return { fact, level: Math.round(clamp(level, 0, TOP_LEVEL)), age };
}

/** Only a miss gives level 0. */
function levelOf(trace: Trace, now: number): number {
  const level = LEVEL_OF_BOX[trace[0]];
  return level && Math.max(1, level - Math.min(MAX_FADED, 2 * Math.log2(1 + dueness(trace, now))));
}

/**
 * Cards for facts that are not in the memory. Without them, a new fact would be mistaken for one left out of a full
 * deck.
 */
function unseenCards({ facts }: Memory, ability: number, draw: () => Fact): FactCard[] {
  const drawn = range(1, SEARCH_DRAWS).map(draw);
  const distinct = new Map(drawn.map(fact => [factId(fact), fact]));
  return [...distinct].flatMap(([id, fact]) => (id in facts ? [] : cardOf(fact, expectedLevel(ability, fact), UNSEEN)));
}

/** The cards that fit in a deck, and the mean level of the rest. */
function shortlist(seen: FactCard[], unseen: FactCard[]): Pick<Deck, 'cards' | 'rest'> {
  const weakestFirst = [...unseen, ...seen].sort((a, b) => a.level - b.level);
  const wanted = [...new Set([...unseen.slice(0, RESERVED), ...weakestFirst.slice(-RESERVED), ...weakestFirst])];
  const others = wanted.splice(MAX_CARDS);
  return {
    cards: wanted.map(writeCard),
    rest: Math.round(others.reduce((sum, { level }) => sum + level, 0) / others.length),
  };
}

/** The deck that a game begins with, from the remembered facts that it can ask. A pool that is larger than a deck needs `draw`. */
export function recall(
  { memory = EMPTY_MEMORY, startedAt }: Pick<Setup<unknown>, 'memory' | 'startedAt'>,
  allows: (fact: Fact) => boolean,
  draw?: () => Fact,
): Deck {
  const now = Date.parse(startedAt);
  const allowed = factsIn(memory).filter(([fact]) => allows(fact));
  const known = allowed.filter(([, [box]]) => box >= KNOWN_BOX);
  const ability = abilityFrom(
    allowed.map(([fact]) => fact),
    known.length,
  );
  const seen = allowed.map(([fact, trace]) => cardOf(fact, levelOf(trace, now), MAX_AGE));
  const selected =
    draw && seen.length > MAX_CARDS
      ? shortlist(seen, unseenCards(memory, ability, draw))
      : { cards: seen.map(writeCard) };
  return {
    ...NEW_DECK,
    ...selected,
    ability,
    credit: seen.length > 0 ? RETURNING_CREDIT : NEW_DECK.credit,
    pace: validPace(memory.pace),
  };
}
