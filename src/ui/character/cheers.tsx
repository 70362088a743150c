import type { Mood, Pose } from './pose';

/** The character's poses, beside the waiting one. */
export const POSES: Partial<Record<Mood, Pose>> = {
  cheering: { arms: 'M8 24q-5-1-5-8M40 24q5-1 5-8', eyes: 'M18 17v3M30 17v3', mouth: 'M18 26h12a6 6 0 0 1-12 0z' },
  thinking: { arms: 'M8 27q-4 2-4 7M41 27q6 5-2 9', eyes: 'M20 15v3M32 15v3', mouth: 'M22 29q3 1.5 6 0' },
  celebrating: {
    arms: 'M8 21q-5-3-5-11M40 21q5-3 5-11',
    eyes: 'M15 20q3-5 6 0M27 20q3-5 6 0',
    mouth: 'M17 25h14a7 7 0 0 1-14 0z',
  },
};
