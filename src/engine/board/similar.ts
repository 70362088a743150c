// The questions that could stand in for another.
import { range } from '../core/numbers';
import { randomAt, type Random } from '../core/random';
import { chosenQuestions } from '../games/chosen-questions';
import type { QuestionChoice } from '../games/question-choice';
import { factIdOf } from '../questions/fact-set';
import { isProblem, partsOf, problemFrom, type Sum } from '../questions/facts';
import { questionAbout, typedQuestion, type Question } from '../questions/question';
import { answerText, questionText } from '../questions/question-text';
import { unitOf } from '../questions/strategy';
import { deal } from '../topics/deal';
import type { TopicEntry } from '../topics/topic';
import { topicOf, topicsNamed } from '../topics/topics';

/** A question, with what it is compared by. */
export interface Card {
  readonly question: Question<Sum>;
  /** The same for 7 × 8, 8 × 7 and 7 × ? = 56, which give each other away. */
  readonly fact: string;
  readonly answer: string;
  /** Its text without its numbers. */
  readonly form: string;
}

/** How many questions to draw beyond those that the panels need, so that there is a choice. */
const SPARE = 40;
/** How many to draw from a set of facts, which is as many as a quiz asks. */
const FROM_FACTS = 200;
const HIGHEST_TABLE = 12;

/** Gives a question what it is compared by. */
export function cardOf(question: Question<Sum>): Card {
  const form = questionText(question).replace(/\d+/g, '#');
  return { question, fact: factIdOf(question.fact), answer: answerText(question), form };
}

/** The topic of a question. Tables share facts, so one that the teacher chose comes first. */
export function topicIn({ topics, tables }: QuestionChoice, question: Question<Sum>): TopicEntry | undefined {
  const chosen = topics ?? tables?.flatMap(table => [`times-${table}`, `divide-${table}`]) ?? [];
  return topicOf(question, topicsNamed(chosen)) ?? topicOf(question);
}

/** A number that is about as hard to work with: it has as many digits and final zeros, and a table stays a table. */
function similarNumber(random: Random, number: number): number {
  const unit = unitOf(number);
  const digits = number / unit;
  if (digits < 2) return number;
  if (digits <= HIGHEST_TABLE) return unit * random(2, digits < 10 ? 9 : HIGHEST_TABLE);
  const lowest = 10 ** (`${digits}`.length - 1);
  return unit * random(lowest + 1, 10 * lowest - 1);
}

function withSimilarNumbers({ fact, asked }: Question<Sum>, seed: string): Question<Sum>[] {
  if (!isProblem(fact)) return [];
  const random = randomAt(seed, 'similar', factIdOf(fact));
  return range(1, SPARE).map(() => {
    const [x, y] = partsOf(fact).map(part => similarNumber(random, part));
    return questionAbout(problemFrom(fact.operator, x, y), asked);
  });
}

/** Gives the questions that could stand in for one of a choice. `copies` is how many panels ask that choice. */
export function similarQuestions(choice: QuestionChoice, seed: string, copies: number): (card: Card) => Card[] {
  const { facts, topics, difficulty, questions } = choice;
  const ownSeed = `${seed}/similar`;
  const pools = new Map<string, Card[]>();
  const pool = (name: string, draw: () => Question<Sum>[]): Card[] =>
    pools.get(name) ?? (pools.set(name, draw().map(cardOf)).get(name) as Card[]);
  const ofTopic = (topic: TopicEntry, count: number): Card[] =>
    pool(topic.id, () => deal([topic], difficulty, ownSeed, SPARE + count).map(typedQuestion));
  const ofChoice = (): Card[] => pool('', () => chosenQuestions({ ...choice, questions: FROM_FACTS }, ownSeed));

  return ({ question }) => {
    if (!facts && !topics) return ofChoice();
    const topic = topicIn(choice, question);
    if (!facts)
      return ofTopic(topic as TopicEntry, Math.ceil((questions * copies) / topicsNamed(topics as string[]).length));
    // The other lines of a teacher's list are a last resort, since they are asked anyway.
    return [...(topic ? ofTopic(topic, 0) : withSimilarNumbers(question, seed).map(cardOf)), ...ofChoice()];
  };
}
