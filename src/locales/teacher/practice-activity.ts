import { isProblem, problemFrom, type Sum } from '../../engine/questions/facts';
import { fittingList } from '../../engine/questions/fitting-list';
import { readQuestion } from '../../engine/questions/notation/read-question';
import { questionAbout, typedQuestion, type Question } from '../../engine/questions/question';
import { isWorded } from '../../engine/questions/worded';
import { wholeTopicOf, type Skill } from '../../engine/reports/skills';
import { deal } from '../../engine/topics/deal';
import type { TopicEntry } from '../../engine/topics/topic';
import type { Attributes } from './teacher-texts';

/** The most questions in a practice, unless it has more facts than that. */
const MAX_QUESTIONS = 24;
/** The most topics in a practice. */
export const MAX_PRACTICE_TOPICS = 3;
/** The most facts beside them. That leaves five questions for each topic, which is enough to show that it is learnt. */
const MAX_FACTS_BESIDE = 9;
/** The most questions on one topic. */
const PER_TOPIC = 12;

/** A Puzzle Number becomes the two sums that make it from its most equal parts. */
function questionsFor({ question: { fact, asked } }: Skill): Question<Sum>[] {
  // The rest of a worded question, such as its picture, is on its author's page.
  if (isWorded(fact)) return [];
  // A record may come from anywhere, and one line that cannot be read would spoil the whole link.
  if (fact.operator === 'equation') return readQuestion(fact.text).ok ? [questionAbout(fact)] : [];
  if (fact.operator !== 'bond') return [questionAbout(fact, asked)];
  const [total] = fact.operands;
  const half = Math.floor(total / 2);
  return [half, half - 1].filter(part => part > 0).map(part => questionAbout(problemFrom('add', part, total - part)));
}

/** A fact is asked up to three times, so `mixed` varies which number is missing. A question with its own gap has only one form. */
function onFacts(questions: readonly Question<Sum>[]): Attributes {
  const list = fittingList(questions);
  const plain = [...list.values()].filter(({ fact, asked }) => isProblem(fact) && asked === 'result').length;
  return {
    facts: [...list.keys()].join(),
    questions: `${Math.max(list.size, Math.min(MAX_QUESTIONS, list.size + 2 * plain))}`,
    ...(plain > 0 && { missing: 'mixed' }),
  };
}

/** `facts` would replace `topics`, so beside any facts the topics' questions are drawn here, and each line is asked once. */
function onTopics(topics: readonly TopicEntry[], facts: readonly Question<Sum>[], seed: string): Attributes {
  const count = Math.min(PER_TOPIC * topics.length, MAX_QUESTIONS - facts.length);
  if (facts.length === 0) return { topics: topics.map(({ id }) => id).join(), questions: `${count}` };
  const list = fittingList([...facts, ...deal(topics, 'medium', seed, count).map(typedQuestion)]);
  return { facts: [...list.keys()].join(), questions: `${list.size}` };
}

/** The quiz that practises some skills, which are given weakest first: the same facts, and fresh questions of the topics. */
export function activityFor(skills: readonly Skill[], seed: string): Attributes {
  const topics = skills.flatMap(skill => wholeTopicOf(skill) ?? []).slice(0, MAX_PRACTICE_TOPICS);
  const facts = skills.filter(skill => !wholeTopicOf(skill)).flatMap(questionsFor);
  return {
    ...(topics.length > 0 ? onTopics(topics, facts.slice(0, MAX_FACTS_BESIDE), seed) : onFacts(facts)),
    teach: 'true',
  };
}
