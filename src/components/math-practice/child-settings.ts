// An attribute wins over what a grown-up has chosen for a child.
import { DEFAULT_MINUTES } from '../../engine/games/daily-settings';
import { placeInYear } from '../../engine/practice/place';
import type { Child } from '../../storage/progress/child';
import { withPlaceSet } from '../../storage/progress/child-changes';
import type { Settings } from './app';

/** A child in the year that the attribute sets. That is stored with their next answer, so only looking changes nothing. */
export function childUnder({ year }: Settings, child: Child): Child {
  return year && year !== child.year ? withPlaceSet(child, placeInYear(year), Date.now()) : child;
}

/** About how long a child's practice takes. */
export function minutesFor({ minutes }: Settings, child: Child): number {
  return minutes ?? child.minutes ?? DEFAULT_MINUTES;
}
