// What tries and weeks of daily practice are called.
import { msg } from '@lit/localize';
import type { Choice } from '../../../src/engine/reports/has-topics';
import { teacherI18n } from '../../../src/locales/teacher/phrases';
import { topicLabel } from '../../../src/locales/teacher/topics';
import { shownName } from '../reading/stand-in-names';
import type { PracticeKind, Try } from './tries';
import { commaList, describeRules, labelled } from './wording';

/** What stands for the rules of each kind of daily practice. */
export const PRACTICE_RULES: Record<PracticeKind, string> = {
  path: msg('A week of daily practice, on questions chosen for each pupil'),
  assigned: msg('A week of daily practice, on the topics of your link'),
  free: msg('A week of daily practice, on topics that the pupils chose'),
};

const FREE_PRACTICE = msg('Free practice', { desc: 'Daily practice on a topic that the pupil chose.' });

const namesOf = (ids: readonly string[]): string =>
  commaList([...ids].sort((a, b) => a.localeCompare(b, 'en', { numeric: true })).map(topicLabel));

/** The teacher's title for a try, or what a daily practice was on. A pupil's own page may have been in any language. */
export function titleOf({ result, practice }: Try): string | null {
  if (result.kind === 'moodle') return shownName(result.title);
  if (!practice) return result.title ?? null;
  if (result.assignedTopics) return namesOf(result.assignedTopics.split(','));
  return practice === 'free' ? FREE_PRACTICE : teacherI18n.text('dailyTitle');
}

/** A try's game and rules, in words. */
export function rulesOf({ practice, head, result }: Try): string {
  if (practice) return PRACTICE_RULES[practice];
  if (head) return describeRules(head);
  return 'paper' in result ? msg('On paper') : msg('From Moodle');
}

/** A try's title, or else its game and rules. */
export function tryName(tried: Try): string {
  const { topics } = (tried.head?.settings ?? {}) as Choice;
  // A practice of release 7454d75 has no topics, and its title names the one that was chosen.
  if (tried.practice === 'free') return labelled(FREE_PRACTICE, topics ? namesOf(topics) : `${tried.result.title}`);
  return titleOf(tried) ?? (tried.head ? describeRules(tried.head) : '');
}
