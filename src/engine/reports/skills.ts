// What a pupil knows or lacks is a fact, or else a whole topic, whose questions are too many to be learnt one by one.
import { factsAskedBy } from '../games/facts';
import type { Session } from '../games/names';
import { factId, standardFact, type Fact } from '../questions/facts';
import { questionAbout, type Question } from '../questions/question';
import { slowMs, type SlowRule } from '../questions/slow';
import type { FactCount } from '../questions/tally';
import { isChosen } from '../record/chosen';
import type { TopicEntry } from '../topics/topic';
import { slowRuleOf } from './analysis';
import { finderFor } from './topic-finder';

/** One fact, or one topic that is learnt as a whole. */
export interface Skill {
  /** The topic's id, or the `factId`. */
  readonly id: string;
  /** Of a whole topic, any that was asked. */
  readonly fact: Fact;
  /** The fact as its topic asked it, such as `62 + ? = 100`. Where any was missed, it is one of those. */
  readonly question: Question;
  readonly topic?: TopicEntry;
}

/** A wrong answer. `given` is in the plain form, or null where there was none or it is not known. */
export interface Miss {
  readonly question: Question;
  readonly given: string | null;
}

/** All answers to one skill. */
export interface SkillCount extends Skill, FactCount {
  question: Question;
  /** Only a topic's are kept. */
  misses: readonly Miss[];
}

/** One answer, as it is counted. */
export interface CountedAnswer extends Miss {
  readonly correct: boolean;
  readonly ms: number;
  /** The longest that a fluent answer takes. */
  readonly limitMs: number;
  readonly isChosen?: boolean;
}

/** The topic of a skill, when that is learnt as a whole. */
export function wholeTopicOf({ topic }: Pick<Skill, 'topic'>): TopicEntry | undefined {
  return topic?.byHeart ? undefined : topic;
}

/** The count of one answer. */
export function countOf(
  { question, given, correct, ms, limitMs, isChosen }: CountedAnswer,
  topic?: TopicEntry,
): SkillCount {
  const fact = standardFact(question.fact);
  return {
    id: wholeTopicOf({ topic })?.id ?? factId(fact),
    fact,
    question: topic ? question : questionAbout(fact),
    topic,
    answered: 1,
    correct: Number(correct),
    slow: Number(correct && ms > limitMs),
    ...(correct && isChosen && { chosen: 1 }),
    ms,
    misses: topic && !correct ? [{ question, given }] : [],
  };
}

/** Adds to a count in place, since a class has tens of thousands to add up. Gives the same count back. */
export function addTo<Count extends SkillCount>(count: Count, more: SkillCount): Count {
  if (more.misses.length > 0) {
    if (count.misses.length === 0) count.question = more.question;
    count.misses = [...count.misses, ...more.misses];
  }
  count.answered += more.answered;
  count.correct += more.correct;
  count.slow += more.slow;
  if (more.chosen) count.chosen = (count.chosen ?? 0) + more.chosen;
  count.ms += more.ms;
  return count;
}

/** The answers of some records to each skill, by its id. `slowAfter` takes the place of each record's own setting. */
export function skillsIn(
  sessions: readonly Session[],
  slowAfter?: SlowRule['slowAfter'] | null,
): Map<string, SkillCount> {
  const counts = new Map<string, SkillCount>();
  for (const session of sessions) {
    const [factsAsked, finder, rule] = [factsAskedBy(session.game), finderFor(session), slowRuleOf(session, slowAfter)];
    if (!factsAsked) continue;
    for (const attempt of session.attempts) {
      const { correct, ms } = attempt;
      const question = factsAsked.questionOf(attempt);
      const limitMs = slowMs(question.fact, rule);
      const count = countOf(
        { question, given: null, correct, ms, limitMs, isChosen: isChosen(session) },
        finder?.(question),
      );
      const before = counts.get(count.id);
      counts.set(count.id, before ? addTo(before, count) : count);
    }
  }
  return counts;
}
