import { teacherWordsOf } from '../../src/locales/teacher';
import { rulesOf } from '../shared/activity';
import { packageAttributes, type DownloadSpec } from './pages';

/** How a package is marked and when it counts as complete, in a teacher's words. */
export function explainMark({ activity, passMark }: DownloadSpec): string {
  const { results } = teacherWordsOf(activity.game);
  if ('explainCompletion' in results) return results.explainCompletion;
  const rules = rulesOf(activity.game, packageAttributes(activity));
  const complete = `It is complete when a game is played to its end${passMark ? ` with ${passMark}% or more` : ''}.`;
  return rules.ok ? `${results.explainMark(rules.value)} The best mark is kept. ${complete}` : '';
}
