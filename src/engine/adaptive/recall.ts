// How a memory becomes the deck that a game begins with.
import { range } from '../core/numbers';
import { factId, type Fact } from '../questions/facts';
import type { Setup } from '../record/game';
import type { Memory, Trace } from '../record/memory-format';
import { abilityFrom } from './ability';
import { MAX_CARDS, NEW_DECK, MAX_AGE, UNSEEN, type Deck } from './deck';
import { writeCard, type FactCard } from './cards';
import { estimateFor, NEW_LEVEL } from './estimate';
import { dueness, EMPTY_MEMORY, factsIn } from './memory';
import { validPace } from './pace';

/** For each box of the memory, a fact's level before it fades. A stored box 4 may have come from one right answer. */
const LEVEL_OF_BOX = [0, 6, 7, 8, 8, 9];
/** A deck that cannot hold every fact keeps this many new ones and this many of the best known, beside the weakest. */
const RESERVED = 10;
/** How many draws look for new facts. They find about nine in ten of those among all tables with division. */
const SEARCH_DRAWS = 640;
/** A returning player needs no gentle start. */
const RETURNING_CREDIT = 2;

/** Only a miss gives level 0. */
function levelOf(trace: Trace, now: number): number {
  const level = LEVEL_OF_BOX[trace[0]];
  return level && Math.max(1, Math.round(level - 1.5 * Math.log2(1 + dueness(trace, now))));
}

/**
 * Cards for facts that are not in the memory. Without them, a new fact would be mistaken for one left out of a full
 * deck.
 */
function unseenCards({ facts }: Memory, draw: () => Fact): FactCard[] {
  const drawn = range(1, SEARCH_DRAWS).map(draw);
  const distinct = new Map(drawn.map(fact => [factId(fact), fact]));
  return [...distinct].flatMap(([id, fact]) => (id in facts ? [] : { fact, level: NEW_LEVEL, age: UNSEEN }));
}

/** The cards that fit in a deck, and the mean level of the rest. */
function shortlist(seen: FactCard[], unseen: FactCard[], ability: number): Pick<Deck, 'cards' | 'rest'> {
  // A missed fact comes first however easy it is, so that it can open the game.
  const worthOf = (card: FactCard): number => (card.level === 0 ? 1 : estimateFor({ ability }, card).worth);
  const weakestFirst = [...unseen, ...seen].sort((a, b) => worthOf(b) - worthOf(a));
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
  const right = allowed.filter(([, [box]]) => box > 0);
  const ability = abilityFrom(
    allowed.map(([fact]) => fact),
    right.length,
  );
  const seen = allowed.map(([fact, trace]) => ({ fact, level: levelOf(trace, now), age: MAX_AGE }));
  const selected =
    draw && seen.length > MAX_CARDS
      ? shortlist(seen, unseenCards(memory, draw), ability)
      : { cards: seen.map(writeCard) };
  return {
    ...NEW_DECK,
    ...selected,
    ability,
    credit: seen.length > 0 ? RETURNING_CREDIT : NEW_DECK.credit,
    pace: validPace(memory.pace),
  };
}
