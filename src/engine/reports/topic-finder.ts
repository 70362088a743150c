// A record stores no topic, so each question's is worked out. A class has tens of thousands, so the work is kept.
import { groupBy } from '../core/group-by';
import type { Session } from '../games/names';
import { commutes, isProblem, type Sum } from '../questions/facts';
import { questionText } from '../questions/question-text';
import { questionAbout, questionId, type Question } from '../questions/question';
import { workIn } from '../questions/slow';
import type { TopicEntry } from '../topics/topic';
import { ALL_TOPICS, topicOf, topicsNamed } from '../topics/topics';
import { hasTopics, type Choice } from './has-topics';
import { isOwnPractice } from './own-practice';

/** Gives the topic that a question counts towards, if any. */
export type TopicFinder = (question: Question) => TopicEntry | undefined;

type Search = (question: Question<Sum>) => TopicEntry | undefined;

/** A question or a form without its numbers. */
const shapeOf = (text: string): string => text.replace(/\{\w+\}|[\d.]+/g, '#');

/** A search of some topics, which tries only the forms that have a question's shape. */
function searchOf(topics: readonly TopicEntry[]): Search {
  const forms = topics.flatMap(topic => topic.forms.map(form => ({ ...topic, forms: [form] })));
  const byShape = groupBy(forms, ({ forms: [{ template }] }) => shapeOf(template));
  return question => {
    const alike = byShape.get(shapeOf(questionText(question))) ?? [];
    // 6 × 7 is in two tables. If the first always took it, the last would be left with few answers.
    const table = alike.filter(({ id }) => id === `times-${question.fact.operands[1]}`);
    const found = topicOf(question, [...table, ...alike]);
    return topics.find(({ id }) => id === found?.id);
  };
}

function finderFrom(search: Search): TopicFinder {
  const found = new Map<string, TopicEntry | undefined>();
  return question => {
    if (question.fact.operator === 'bond') return undefined;
    const id = questionId(question);
    if (!found.has(id)) found.set(id, search(question as Question<Sum>));
    return found.get(id);
  };
}

const OTHER_OPERAND = { result: 'result', first: 'second', second: 'first' } as const;

let searchWhole: Search | undefined;

/** The topic of a question that came without one. It finds only those learnt as a whole, and none for a recalled fact. */
export const guessTopic: TopicFinder = finderFrom(question => {
  const search = (searchWhole ??= searchOf(ALL_TOPICS.filter(({ byHeart }) => !byHeart)));
  const { fact, asked } = question;
  if (!isProblem(fact)) return search(question);
  if (workIn(fact) === 1) return undefined;
  const turned = questionAbout<Sum>({ ...fact, operands: [fact.operands[1], fact.operands[0]] }, OTHER_OPERAND[asked]);
  return search(question) ?? (commutes(fact.operator) ? search(turned) : undefined);
});

const finders = new Map<string, TopicFinder>();

/** Finds which of the topics that some ids name asks a question. With `factsFirst`, one that is learnt by heart wins. */
export function finderAmong(ids: readonly string[], factsFirst: boolean = false): TopicFinder {
  const key = `${factsFirst} ${ids}`;
  const rank = ({ byHeart }: TopicEntry): number => Number(factsFirst && !byHeart);
  const finder = finders.get(key) ?? finderFrom(searchOf(topicsNamed(ids).sort((a, b) => rank(a) - rank(b))));
  finders.set(key, finder);
  return finder;
}

/** The topics that a record was set. A teacher's own list takes their place. */
export function topicsSetIn({ settings }: Session): TopicEntry[] {
  const { facts, topics } = settings as Choice;
  return facts || !topics ? [] : topicsNamed(topics);
}

/** How the topics of a record's questions are found. Null when its answers are not grouped by topic. */
export function finderFor(session: Session): TopicFinder | null {
  if (!hasTopics(session)) return null;
  const { topics } = session.settings as Choice;
  // A practice counts 5 − 1 as a fact to 10, and not as “one less”.
  return topics ? finderAmong(topics, isOwnPractice(session)) : guessTopic;
}
