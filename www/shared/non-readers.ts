import type { Params } from '../../src/browser/query';

/** What lets a child play who cannot read or type yet. */
export const FOR_NON_READERS: Params = {
  answers: 'choose',
  pictures: 'true',
  speak: 'true',
  sound: 'true',
  questions: '10',
};
