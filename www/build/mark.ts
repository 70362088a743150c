import { RACE_SETTINGS } from '../../src/engine/settings';
import { DEFAULT_QUESTIONS } from '../../src/lms/mark';
import type { Order } from './pages';

/** How a package is marked and when it counts as complete, in a teacher's words. */
export function explainMark({ activity: { game, attributes }, passMark }: Order): string {
  if (game === 'mystery-number')
    return 'The trick has no mark. It is complete once a number is revealed and the pupil stops.';
  const complete = `It is complete when a game is played to its end${passMark ? ` with ${passMark}% or more` : ''}.`;
  const kept = `The best mark is kept. ${complete}`;
  if (game === 'math-game') {
    return `The mark is right answers out of ${attributes.questions ?? DEFAULT_QUESTIONS}, as a percentage. ${kept}`;
  }
  const target = Number(attributes.target ?? RACE_SETTINGS.target.fallback);
  const example = `reaching ${target} in ${target * 2} answers gives 50%`;
  return `The mark is points out of ${target}, times the share of answers that were right, so guessing does not pay: ${example}. ${kept}`;
}
