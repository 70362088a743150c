import type { Sum } from '../../src/engine/questions/facts';
import type { Question } from '../../src/engine/questions/question';
import { teacherTextsOf } from '../../src/locales/teacher';
import { rulesOf, type Activity } from '../shared/activity';

/** The most versions of a worksheet: one for each pupil of a large class. */
export const MAX_VERSIONS = 40;

/** Questions, in the order that they are asked. */
export type Questions = readonly Question<Sum>[];

/** What one pupil is handed. */
export interface Worksheet {
  readonly title: string;
  readonly questions: Questions;
  /** The address that plays the same activity. */
  readonly link: string;
  /** The pupil's name, where the sheet is for one child. */
  readonly name?: string | null;
  /** From 1, where there are several. */
  readonly version?: number;
}

/** The questions that an activity with a seed asks on screen. There are none when it cannot go on paper. */
export function questionsOf({ game, attributes }: Activity, seed: string): Questions {
  const rules = rulesOf(game, attributes);
  return (rules.ok && teacherTextsOf(game).paper?.questions({ seed, settings: rules.value })) || [];
}
