import { cardFor, NEW_DECK } from './adaptive';
import { slowMs } from './analysis';
import { factId, type Fact } from './facts';
import { isWithin, range } from './numbers';
import { fail, ok, type Result } from './result';
import { MOST_CARDS, type BaseAttempt, type Deck } from './session';
import { isAmount, isFields, parseJson } from './shape';

/**
 * How well a fact is known from day to day, and since when (milliseconds from 1970). Box 0 is
 * missed, 1 is slow or newly learnt, and from 2 to 5 the fact is known.
 */
export type Trace = readonly [box: number, since: number];

/** What one player knows, as plain JSON. Readers keep any other fields that they find. */
export interface Memory {
  readonly format: 'math-game-memory';
  readonly version: number;
  /** By `factId`, the least recently changed first. */
  readonly facts: Readonly<Record<string, Trace>>;
}

/** A memory with no facts, in the version that this release writes. */
export const EMPTY_MEMORY: Memory = { format: 'math-game-memory', version: 1, facts: {} };

/** The lowest box of a fact that is known. */
export const KNOWN_BOX = 2;

const TOP_BOX = 5;
const MOST_FACTS = 1000;
const DAY_MS = 864e5;
const FACT_ID = /^(bond|(add|subtract|multiply|divide)_\d{1,4})_\d{1,4}$/;

/** The level at which a fact from each box enters a game. */
const LEVELS = [3, 6, 8, 9, 9, 9];

/**
 * The share of a box's wait (1, 2, 4 … days) that has passed. Half a day comes off, so that "tomorrow"
 * needs no time zone. A time in the future comes from a wrong clock, and must not hold a fact back.
 */
function dueness([box, since]: Trace, now: number): number {
  return Math.abs(now - since) / DAY_MS / (2 ** box - 0.5);
}

function withFacts(memory: Memory, facts: [string, Trace][]): Memory {
  return { ...memory, facts: Object.fromEntries(facts.slice(-MOST_FACTS)) };
}

/** Checks a memory, given as an object or as JSON text. A damaged fact is left out, and a newer version is refused. */
export function readMemory(input: unknown): Result<Memory> {
  const data = parseJson(input);
  if (!isFields(data) || data.format !== EMPTY_MEMORY.format) return fail({ code: 'field', field: 'format' });
  const { version, facts } = data;
  if (isAmount(version) && version > EMPTY_MEMORY.version) return fail({ code: 'newer', version });
  if (version !== EMPTY_MEMORY.version) return fail({ code: 'field', field: 'version' });
  if (!isFields(facts)) return fail({ code: 'field', field: 'facts' });
  const sound = Object.entries(facts).filter((entry): entry is [string, Trace] => {
    const [id, trace] = entry;
    return FACT_ID.test(id) && Array.isArray(trace) && isWithin(trace[0], 0, TOP_BOX) && isAmount(trace[1]);
  });
  return ok(withFacts(data as unknown as Memory, sound));
}

/** Each fact of a memory, with its trace. */
export function factsIn({ facts }: Memory): [Fact, Trace][] {
  return Object.entries(facts).map(([id, trace]) => {
    const [operator, ...operands] = id.split('_');
    return [{ operator, operands: operands.map(Number) } as unknown as Fact, trace];
  });
}

/**
 * The memory after an answer to a fact (from `factOf`) at `now`, in milliseconds from 1970. Only a
 * fact that is due moves up, so one that was missed returns on later days however well today goes.
 */
export function memorise(memory: Memory, fact: Fact, { correct, ms }: BaseAttempt, now: number): Memory {
  const id = factId(fact);
  const trace = memory.facts[id] as Trace | undefined;
  if (correct && trace && dueness(trace, now) < 1) return memory;
  const [box] = trace ?? [KNOWN_BOX];
  const right = ms > slowMs(fact) ? 1 : Math.min(TOP_BOX, box + 1);
  const others = Object.entries(memory.facts).filter(([other]) => other !== id);
  return withFacts(memory, [...others, [id, [correct ? right : 0, now]]]);
}

/** The deck that a game begins with: of the facts that it can ask, the missed ones and those most due. */
export function recall(
  { memory = EMPTY_MEMORY, startedAt }: { readonly memory?: Memory; readonly startedAt: string },
  allows: (fact: Fact) => boolean,
  draw?: () => Fact,
): Deck {
  const now = Date.parse(startedAt);
  const allowed = factsIn(memory).filter(([fact]) => allows(fact));
  // A deck that is too small for the memory cannot tell new facts from those left out, so it is dealt some now.
  if (draw && allowed.length > MOST_CARDS) {
    const drawn = new Map(
      range(1, 2 * MOST_CARDS)
        .map(draw)
        .map(fact => [factId(fact), fact]),
    );
    for (const [id, fact] of drawn) if (!memory.facts[id]) allowed.push([fact, [0, now]]);
  }
  const cards = allowed
    .sort(([, a], [, b]) => dueness(b, now) - dueness(a, now))
    // No card may look just asked, and a missed fact is always due.
    .map(([fact, trace]) => cardFor(fact, LEVELS[trace[0]], dueness(trace, now) + (trace[0] ? 0.001 : 1)));
  const missed = cards.filter(([level]) => level === LEVELS[0]).slice(0, MOST_CARDS / 2);
  const others = cards.filter(([level]) => level > LEVELS[0]).slice(0, MOST_CARDS - missed.length);
  // Weak cards take their turn in the deck's order, and a known fact that slips today should not wait for these.
  return { ...NEW_DECK, cards: [...others, ...missed] };
}
