import { deepFreeze } from '../core/freeze';
import type { Topic } from './topic';
import { ALL_TOPICS } from './topics';

/** Every topic, youngest first. Later releases may add to them. */
export const TOPICS: readonly Topic[] = deepFreeze(ALL_TOPICS.map(({ id, year }) => ({ id, year })));
