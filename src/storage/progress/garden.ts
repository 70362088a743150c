import { gardenOf } from '../../engine/practice/garden';
import type { Memory } from '../../engine/record/memory-format';
import type { Child } from './child';
import { withGarden } from './child-changes';

/**
 * A child with all that some memories have earned their garden. Without growth, it is the same object. A miss or a join
 * can lower a memory, so call this before either.
 */
export function withGrowth(child: Child, ...memories: readonly Memory[]): Child {
  return memories.map(gardenOf).reduce(withGarden, child);
}
