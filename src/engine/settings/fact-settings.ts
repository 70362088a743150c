// The settings that choose facts, with their readers. They are separate, so that a game without typed sums does not
// load them.
import { range, sortedSet, type Span } from '../core/numbers';
import { problemsIn, withinLimit, writeFactList } from '../questions/fact-list';
import { MAX_LISTED } from '../questions/limits';
import { OPERATORS } from '../questions/facts';
import { choices, listItems, readInteger, normalise, type Setting } from './readers';
import { setting } from './roles';

function readSpan(ends: readonly string[], min: number, max: number): Span | undefined {
  const [low = NaN, high = NaN] = [ends[0], ends[ends.length - 1]].map(end => readInteger(end, min, max));
  return ends.length <= 2 && low <= high ? [low, high] : undefined;
}

function joinRanges(text: string): string {
  return normalise(text).replace(/ ?(?:-+|~|\.\.+|to) ?/g, '-');
}

/** A setting that lists numbers and ranges, such as `2, 5, 7-9`. */
export function numbers(min: number, max: number): Setting<readonly number[] | null> {
  return {
    accepts: { kind: 'numbers', min, max },
    fallback: null,
    read(text) {
      const spans = listItems(joinRanges(text)).map(item => readSpan(item.split('-'), min, max));
      if (spans.length === 0 || spans.includes(undefined)) return undefined;
      return sortedSet((spans as Span[]).flatMap(ends => range(...ends)));
    },
  };
}

/** A setting that is one range, whose top is `least` or more. One number is a range of itself. */
export function span(min: number, max: number, least: number): Setting<Span | null> {
  return {
    accepts: { kind: 'range', min, max, least },
    fallback: null,
    read(text) {
      // A zero after a gap belongs to the number before it, as in "1 000", unless that number is 0.
      const joined = joinRanges(text).replace(/^0 /, '0-');
      const ends = readSpan(joined.split(joined.includes('-') ? '-' : /[ ,;]+(?!0)/), min, max);
      return ends && ends[1] >= least ? ends : undefined;
    },
  };
}

/**
 * The setting for a teacher's list. It reads two-number facts, such as `7x8, 56/8, 9+6`, and lets any other list through
 * unchecked, for code that only stores it or passes it on. `any-list.ts` checks and plays those.
 */
const list: Setting<string | null> = {
  accepts: { kind: 'facts', max: MAX_LISTED },
  fallback: null,
  longest: 80 * MAX_LISTED,
  read(text) {
    const problems = problemsIn(text);
    return problems ? withinLimit(writeFactList(problems)) : text;
  },
  // A line that is there twice is asked twice only in the teacher's order.
  adjust: (lines, { order }) => (order === 'listed' ? lines : [...new Set((lines as string).split(','))].join()),
};

/** The setting for topics. It lets any id through, for code that only stores it or passes it on. `check-topics.ts` checks them. */
const topics: Setting<readonly string[] | null> = {
  accepts: { kind: 'topics' },
  fallback: null,
  read(text) {
    const ids = listItems(normalise(text).replace(/_|([a-z]) ?(?=\d)/g, '$1-'));
    return ids.length > 0 ? [...new Set(ids)].sort() : undefined;
  },
};

/** The settings with which a teacher chooses the facts of a game with typed answers. */
export const FACT_SETTINGS = {
  /** The operations to mix. */
  operations: setting('rule', choices(OPERATORS, ['+', '-', '×x*·⋅', '÷/:'])),
  /** The times tables to ask. */
  tables: setting('rule', numbers(1, 99)),
  /** The range of sums and minuends. */
  sums: setting('rule', span(0, 1000, 3)),
  /** The ids of topics, such as `doubles-50` or `year-4`. They take the place of the choices above. */
  topics: setting('rule', topics),
  /** The teacher's own list, such as `7x8,3/4 of 24`. It takes the place of the other choices of facts. */
  facts: setting('rule', list),
};
