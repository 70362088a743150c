/** What the character is doing. */
export type Mood = 'waiting' | 'cheering' | 'thinking' | 'celebrating';

/** The paths that change with the character's mood, in a square of 48. */
export interface Pose {
  readonly arms: string;
  readonly eyes: string;
  readonly mouth: string;
}
