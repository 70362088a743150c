import type { Params } from '../../../src/browser/query';
import type { Skill } from '../../../src/engine/reports/skills';
import { PAPER_GAMES, teacherTextsOf } from '../../../src/locales/teacher';
import { activityOf, type Activity } from '../../shared/activity';

/** The most facts and topics that one practice is chosen from. */
export const MAX_PRACTISED = 12;

/**
 * An activity on the first of some weak skills, which can be played or printed. `seed` draws any questions of topics
 * that it has to list, and `more` holds further parameters.
 */
export function practiceOn(skills: readonly Skill[], seed: string, more: Params): Activity {
  const [game] = PAPER_GAMES;
  return activityOf(game, {
    ...teacherTextsOf(game).paper?.activityFor(skills.slice(0, MAX_PRACTISED), seed),
    ...more,
  });
}
