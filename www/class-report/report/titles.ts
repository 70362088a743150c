// What tries and weeks of daily practice are called.
import type { Choice } from '../../../src/engine/reports/has-topics';
import { enDaily } from '../../../src/locales/english/daily';
import { topicLabel } from '../../../src/locales/teacher/topics';
import type { PracticeKind, Try } from './tries';
import { describeRules } from './wording';

/** What stands for the rules of each kind of daily practice. */
export const PRACTICE_RULES: Record<PracticeKind, string> = {
  path: 'A week of daily practice, on questions chosen for each pupil',
  assigned: 'A week of daily practice, on the topics of your link',
  free: 'A week of daily practice, on topics that the pupils chose',
};

const namesOf = (ids: readonly string[]): string =>
  [...ids]
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map(topicLabel)
    .join(', ');

/** The teacher's title for a try, or what a daily practice was on. A pupil's own page may have been in any language. */
export function titleOf({ result, practice }: Try): string | null {
  if (result.kind === 'moodle' || !practice) return result.title ?? null;
  if (result.assignedTopics) return namesOf(result.assignedTopics.split(','));
  return practice === 'free' ? 'Free practice' : enDaily.dailyTitle;
}

/** A try's title, or else its game and rules. */
export function tryName(tried: Try): string {
  const { topics } = (tried.head?.settings ?? {}) as Choice;
  // A practice of release 7454d75 has no topics, and its title names the one that was chosen.
  if (tried.practice === 'free') return `Free practice: ${topics ? namesOf(topics) : tried.result.title}`;
  return titleOf(tried) ?? (tried.head ? describeRules(tried.head) : '');
}
