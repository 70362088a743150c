import type { Content } from '../frame/box';

/** A question for the eye and for the ear. */
export interface Shown {
  readonly written: Content;
  readonly said: string;
  /** About how many digits wide it is. */
  readonly length: number;
}

/** Something drawn, and about how many digits wide it is. */
export type Drawn = Pick<Shown, 'written' | 'length'>;
