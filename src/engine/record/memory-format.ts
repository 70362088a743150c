import type { Fact } from '../questions/facts';

/** A player's usual time for a right answer to each kind of fact, in milliseconds. */
export type Pace = Readonly<Partial<Record<Fact['operator'], number>>>;

/**
 * How well a fact is known from day to day, and since when (milliseconds from 1970). Box 0 is
 * missed, 1 is slow or right on one day, and from 2 to 5 the fact is known.
 */
export type Trace = readonly [box: number, since: number];

/** How well a topic is known as a whole. After the {@link Trace} comes a hash of each different question that was right since. */
export type TopicTrace = readonly [box: number, since: number, ...right: number[]];

/** What one player knows, as plain JSON. Readers preserve unknown fields. */
export interface Memory {
  readonly format: 'math-game-memory';
  readonly version: number;
  /** By `factId`, the least recently changed first. */
  readonly facts: Readonly<Record<string, Trace>>;
  /** The topics that are learnt as a whole, by id. */
  readonly topics?: Readonly<Record<string, TopicTrace>>;
  /** The facts that are due, and have had the first of the two chosen answers that move one up. */
  readonly chosenOnce?: readonly string[];
  /** What a slow answer is judged against. */
  readonly pace?: Pace;
  /** The best race on each choice of settings, as its points and milliseconds, the least recently set first. */
  readonly bests?: Readonly<Record<string, readonly [number, number]>>;
}
