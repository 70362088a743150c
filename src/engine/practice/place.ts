// Where a child is on the path, and what a grown-up can change about that.
import { clamp } from '../core/numbers';
import { stageOf, STAGES } from './stages';

/** Where a child is on the path. A missing field counts as null or false. */
export interface Place {
  /** The school year that a grown-up has set, from 1 to 6. The child meets later topics only by learning those before. */
  readonly year?: number | null;
  /** The id of the child's stage. While it is null, the next practice looks for it. */
  readonly level?: string | null;
  /** Whether a grown-up chose that stage. It then changes only after a whole practice that shows it is learnt. */
  readonly isPinned?: boolean;
  /** The topic at which release 7454d75 started the child. The search for their level begins there. */
  readonly start?: string | null;
}

/** The place of a child whose year has been set, or cleared. Their next practice looks for their level again. */
export function placeInYear(year: number | null): Place {
  return { year, level: null, isPinned: false };
}

/** The index of a child's stage. Before that is found, it is their year's first, or else the one with sums to 10. */
export function stageAt({ year, level, start }: Place): number {
  const found = stageOf(level);
  if (found >= 0) return found;
  return Math.max(1, year ? STAGES.findIndex(stage => stage.year === year) : stageOf(start));
}

/** The place of a child whom a grown-up has moved some stages up or down. */
export function movedBy(place: Place, stages: number): Place {
  const { id } = STAGES[clamp(stageAt(place) + stages, 0, STAGES.length - 1)];
  return { year: place.year ?? null, level: id, isPinned: true };
}
