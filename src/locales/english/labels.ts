import { enExtraTime } from './extra-time';

/** The names of facts and results, which an element needs only once a feature has loaded. */
export const enLabels = {
  ...enExtraTime,
  hearAgain: 'Hear it again',
  stars: 'Stars: {n} of {total}',
  acceptsText: 'at most {max} characters',
  memoryElsewhere: 'My facts',
  memoryEmpty: 'Nothing saved yet.',
  memoryKnown: 'Known: {n}',
  practiseNext: 'Practise next',
  unasked: 'Not yet asked',
  add: 'Addition',
  subtract: 'Subtraction',
  multiply: 'Multiplication',
  divide: 'Division',
};
