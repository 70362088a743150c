import type { Fact } from '../../../src/engine/questions/facts';
import { PAPER_GAMES, teacherTextsOf } from '../../../src/locales/teacher';
import { activityOf, type Activity } from '../../shared/activity';
import type { Params } from '../../shared/query';

/** The most facts in one practice. */
export const MAX_PRACTISED = 12;

/** An activity on the first of some weak facts, which can be played or printed. `more` holds further parameters. */
export function practiceOn(facts: readonly Fact[], more: Params = {}): Activity {
  const [game] = PAPER_GAMES;
  return activityOf(game, {
    ...teacherTextsOf(game).paper?.activityFor(facts.slice(0, MAX_PRACTISED)),

    ...more,
  });
}
