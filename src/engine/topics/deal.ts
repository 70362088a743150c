// The order in which topics' questions come. Any change to the draws changes the questions that published seeds give.
import { range } from '../core/numbers';
import { pick, randomAt, shuffled, type Random } from '../core/random';
import { factIdOf } from '../questions/fact-set';
import { isProblem, partsOf } from '../questions/facts';
import { questionIn } from '../questions/notation/read-question';
import { flatten, isPlainFact, questionId, typedQuestion, type FlatQuestion } from '../questions/question';
import type { Difficulty } from '../settings/shared';
import { drawNumbers, everyFilling, filled, type QuestionForm } from './form';
import type { TopicEntry } from './topic';

/** How many draws look for a new question in a form. They all fail only when few are left. */
const MAX_DRAWS = 300;
/** How many of a form's questions show what is small for it, and what is large. */
const SAMPLE = 20;
/** At most one question in this many is trivial. */
const TRIVIAL_EVERY = 10;

const sizeOf = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number);

const questionFor = (asked: QuestionForm, numbers: readonly number[]): FlatQuestion =>
  flatten(questionIn(filled(asked, numbers)));

/** Names what must not repeat. 7 × 8 and 8 × 7 are one question, but 3 + ? = 10 and 7 + ? = 10 are two. */
const idOf = (question: FlatQuestion): string =>
  isPlainFact(question) ? factIdOf(question) : questionId(typedQuestion(question));

/** Whether a question takes no thought, such as 7 × 1 or 7 ÷ 7. No topic adds or takes away 0, or leaves 0. */
export function isTrivial(question: FlatQuestion): boolean {
  return (
    isProblem(question) &&
    (question.operator === 'multiply' || question.operator === 'divide') &&
    partsOf(question).includes(1)
  );
}

/** Some draws of a form that are the same for every seed. */
function sampleOf(asked: QuestionForm, count: number): number[][] {
  const random = randomAt('sample');
  const sample: number[][] = [];
  while (sample.length < count) {
    const numbers = drawNumbers(random, asked);
    if (numbers) sample.push(numbers);
  }
  return sample;
}

/** One question of each form of some topics. Together they show which kinds of answer the topics have. */
export function samplesOf(topics: readonly TopicEntry[]): FlatQuestion[] {
  return topics.flatMap(({ forms }) => forms.map(asked => questionFor(asked, sampleOf(asked, 1)[0])));
}

/** A topic's forms at a difficulty: about the smaller three fifths of each when easy, and the larger when hard. */
function formsAt({ forms }: TopicEntry, difficulty: Difficulty): readonly QuestionForm[] {
  if (difficulty === 'medium') return forms;
  const sign = difficulty === 'easy' ? 1 : -1;
  return forms.map(asked => {
    const limit = sampleOf(asked, SAMPLE)
      .map(numbers => sign * sizeOf(numbers))
      .sort((a, b) => a - b)[0.6 * SAMPLE - 1];
    return { ...asked, where: (...numbers) => sign * sizeOf(numbers) <= limit && asked.where(...numbers) };
  });
}

/** Every question of a topic that has few. */
export function everyQuestion(topic: TopicEntry, difficulty: Difficulty): FlatQuestion[] {
  return formsAt(topic, difficulty).flatMap(asked => everyFilling(asked).map(numbers => questionFor(asked, numbers)));
}

/** Deals the questions of one topic. */
class Pack {
  /** The ids of its questions since it was last used up. */
  private dealt: string[] = [];
  private readonly forms: readonly QuestionForm[];
  /** The questions that have been worked out, by their text. A small topic draws the same few again and again. */
  private readonly solved: Map<string, FlatQuestion> = new Map();
  private all?: FlatQuestion[];

  /** `asked` is shared by the topics of a game, since two tables have a fact in common. */
  constructor(
    private readonly topic: TopicEntry,
    private readonly difficulty: Difficulty,
    private readonly asked: Set<string>,
  ) {
    this.forms = formsAt(topic, difficulty);
  }

  /** The next question. It is never the one with the id `last`, unless there is no other. */
  next(random: Random, mayBeTrivial: boolean, last: string): FlatQuestion {
    const isAllowed = (question: FlatQuestion): boolean =>
      idOf(question) !== last && (mayBeTrivial || !isTrivial(question));
    const isNew = (question: FlatQuestion): boolean => isAllowed(question) && !this.asked.has(idOf(question));
    const question = (!this.all && this.drawn(random, isNew)) || this.listed(random, isNew, isAllowed);
    this.dealt.push(idOf(question));
    this.asked.add(idOf(question));
    return question;
  }

  private drawn(random: Random, isNew: (question: FlatQuestion) => boolean): FlatQuestion | undefined {
    for (const asked of shuffled(random, this.forms)) {
      for (let draws = 0; draws < MAX_DRAWS; draws++) {
        const numbers = drawNumbers(random, asked);
        if (!numbers) continue;
        const text = filled(asked, numbers);
        const question = this.solved.get(text) ?? questionFor(asked, numbers);
        this.solved.set(text, question);
        if (isNew(question)) return question;
      }
    }
    return undefined;
  }

  private listed(random: Random, isNew: (question: FlatQuestion) => boolean, isAllowed: typeof isNew): FlatQuestion {
    this.all ??= everyQuestion(this.topic, this.difficulty);
    const left = this.all.filter(isNew);
    if (left.length > 0) return pick(random, left);
    for (const id of this.dealt.splice(0)) this.asked.delete(id);
    return pick(random, this.all.filter(isAllowed));
  }
}

/** Gives the question at a place, counted from 0. */
export type Dealer = (place: number) => FlatQuestion;

/**
 * The questions of some topics, which take turns. Nothing repeats until its topic is used up, and at most one in any ten
 * is trivial. They are worked out as far as they are wanted.
 */
export function dealerOf(topics: readonly TopicEntry[], difficulty: Difficulty, seed: string): Dealer {
  const random = randomAt(seed, 'topics');
  const asked = new Set<string>();
  const packs = topics.map(topic => new Pack(topic, difficulty, asked));
  const questions: FlatQuestion[] = [];
  let turns: Pack[] = [];
  return place => {
    while (questions.length <= place) {
      if (turns.length === 0) turns = shuffled(random, packs);
      const recent = questions.slice(1 - TRIVIAL_EVERY);
      const mayBeTrivial = recent.length === TRIVIAL_EVERY - 1 && !recent.some(isTrivial);
      questions.push((turns.pop() as Pack).next(random, mayBeTrivial, recent.slice(-1).map(idOf).join()));
    }
    return questions[place];
  };
}

/** The first `count` questions of some topics. */
export function deal(
  topics: readonly TopicEntry[],
  difficulty: Difficulty,
  seed: string,
  count: number,
): FlatQuestion[] {
  return range(0, count - 1).map(dealerOf(topics, difficulty, seed));
}
