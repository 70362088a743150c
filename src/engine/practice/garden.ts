// Each topic is a plant. A memory says how far each has grown, and a garden holds the furthest that it ever did.
import { KNOWN_BOX } from '../adaptive/memory';
import type { Memory } from '../record/memory-format';
import type { TopicEntry } from '../topics/topic';
import { itemsOf, type Item } from './items';
import { shareKnown, traceOf } from './knowledge';
import { PATH_TOPICS } from './stages';

/** The growth of each plant that has sprouted, by its topic's id. */
export type Garden = Readonly<Record<string, number>>;

/** The growth at which a plant flowers. Each of the three steps after it is one more box in the memory. */
export const IN_FLOWER = 10;

/** A plant flowers when this share of its topic is known. */
const SHARE_TO_FLOWER = 0.9;

/** Each topic's items. Listing them again after every answer would take most of the time. */
let plants: readonly (readonly [TopicEntry, Item[]])[] | undefined;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value) / values.length;

/** A plant sprouts at its topic's first question, even a missed one. A fact that was right once counts as half known. */
function growthOf(memory: Memory, topic: TopicEntry, items: readonly Item[]): number {
  const traces = items.map(item => traceOf(memory, item));
  if (!traces.some(Boolean)) return 0;
  const boxes = traces.map(trace => trace?.[0] ?? 0);
  const known = topic.byHeart ? mean(boxes.map(box => Number(box >= KNOWN_BOX))) : shareKnown(memory, topic);
  if (known >= SHARE_TO_FLOWER) return IN_FLOWER + Math.max(0, Math.floor(mean(boxes)) - KNOWN_BOX);
  const learnt = topic.byHeart ? mean(boxes.map(box => Math.min(1, box / KNOWN_BOX))) : known;
  return Math.min(IN_FLOWER - 1, 1 + Math.floor(learnt * IN_FLOWER));
}

/** The garden that a memory has earned. */
export function gardenOf(memory: Memory): Garden {
  plants ??= PATH_TOPICS.map(topic => [topic, itemsOf([topic])]);
  const growths = plants.map(([topic, items]) => [topic.id, growthOf(memory, topic, items)] as const);
  return Object.fromEntries(growths.filter(([, growth]) => growth > 0));
}

/** The topics whose plants have grown: first any that came into flower, then those that grew most. */
export function grownBetween(before: Garden, after: Garden): TopicEntry[] {
  const gain = ({ id }: TopicEntry): number => {
    const [from, to] = [before[id] ?? 0, after[id] ?? 0];
    return to - from + (from < IN_FLOWER && to >= IN_FLOWER ? IN_FLOWER : 0);
  };
  return PATH_TOPICS.filter(topic => gain(topic) > 0).sort((a, b) => gain(b) - gain(a));
}
