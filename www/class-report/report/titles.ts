// What tries and weeks of daily practice are called.
import { topicsNamed } from '../../../src/engine/topics/topics';
import { enDaily } from '../../../src/locales/english/daily';
import { enTopics } from '../../../src/locales/english/topics';
import { topicName } from '../../../src/locales/topic-name';
import { translatorFor } from '../../../src/locales/translator';
import type { PracticeKind, Try } from './tries';
import { describeRules } from './wording';

/** What stands for the rules of each kind of daily practice. */
export const PRACTICE_RULES: Record<PracticeKind, string> = {
  path: 'A week of daily practice, on facts chosen for each pupil',
  assigned: 'A week of daily practice, on the topics of your link',
  free: 'A week of daily practice, on topics that the pupils chose',
};

const english = translatorFor(enTopics, 'en');

/** The name of a topic such as `times-7`. One from a later release keeps its id. */
function nameOrId(id: string): string {
  return topicsNamed([id]).length === 1 ? topicName(english, id) : id;
}

/** The teacher's title for a try, or what a daily practice was on. A pupil's own page may have been in any language. */
export function titleOf({ result, practice }: Try): string | null {
  if (result.kind === 'moodle' || !practice) return result.title ?? null;
  return (
    result.assignedTopics
      ?.split(',')
      .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
      .map(nameOrId)
      .join(', ') || (practice === 'free' ? 'Free practice' : enDaily.dailyTitle)
  );
}

/** A try's title, or else its game and rules. */
export function tryName(tried: Try): string {
  if (tried.practice === 'free') return `Free practice: ${tried.result.title}`;
  return titleOf(tried) ?? (tried.head ? describeRules(tried.head) : '');
}
