import type { QuestionForm } from './form';

/** What programs can rely on in an entry of `TOPICS`. */
export interface Topic {
  /** Its name in `topics`, such as `doubles-50`. */
  readonly id: string;
  /** The school year in England, from 1 (age 5 to 6) to 6 (age 10 to 11). */
  readonly year: number;
}

/** The methods that teach topics. `fact` picks a strategy for a two-number fact by its numbers. */
export type LessonName =
  | 'fact'
  | 'counting'
  | 'doubling'
  | 'halving'
  | 'addingThree'
  | 'placeValue'
  | 'balancing'
  | 'largeNumbers'
  | 'negatives'
  | 'remainders'
  | 'powers'
  | 'order'
  | 'rounding'
  | 'decimalBonds'
  | 'addingDecimals'
  | 'movingDigits'
  | 'timesDecimals'
  | 'fractionOf'
  | 'addingFractions'
  | 'scalingFractions'
  | 'percentageOf'
  | 'equivalents';

/** One topic. Its name is the text `topic-<id>`. */
export interface TopicEntry extends Topic {
  /** What it asks. Each form comes about equally often. */
  readonly forms: readonly QuestionForm[];
  /** How it is taught. It is a name, so that a game without `teach` does not load the lessons. */
  readonly lesson: LessonName;
  /** Whether its few questions are learnt one by one. Any other topic is learnt as a whole. */
  readonly byHeart?: true;
}
