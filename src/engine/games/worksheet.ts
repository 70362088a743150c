// The quiz on paper.
import { ok, type Result } from '../core/result';
import type { Fields } from '../core/shape';
import { ANY_LIST } from '../settings/any-list';
import { readSettings } from '../settings/read-settings';
import { checkingQuestions } from '../topics/any-questions';
import { chosenQuestions } from './chosen-questions';
import { SHEET_SETTINGS } from './worksheet-settings';
import { versionsOf, type Questions } from './worksheet-versions';

/** What one pupil is handed. */
export interface Sheet {
  readonly heading: string | null;
  readonly player: string | null;
  readonly link: string | null;
  /** From 1, where there are several. */
  readonly version: number | null;
  readonly questions: Questions;
}

const CHECKED_SETTINGS = checkingQuestions(SHEET_SETTINGS);

/**
 * Each version of the sheet that some settings describe, or the first setting that is bad. The first version has the
 * quiz's questions in the quiz's order. `spareSeed` is used when the settings have none.
 */
export function readSheets(raw: Fields, spareSeed: string): Result<Sheet[]> {
  const read = readSettings(CHECKED_SETTINGS, raw);
  if (!read.ok) return read;
  const { heading, player, link, versions, seed: ownSeed, ...rules } = read.value;
  const seed = ownSeed ?? spareSeed;
  const asked = chosenQuestions(rules, seed);
  const orders = versionsOf(asked, seed, versions, ANY_LIST.questionsIn(rules.facts ?? '')?.length);
  return ok(orders.map((questions, i) => ({ heading, player, link, version: versions > 1 ? i + 1 : null, questions })));
}
