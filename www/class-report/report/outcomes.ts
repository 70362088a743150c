// Which skills a try asked, and whether each answer was right. A year's misses are looked for each time that a class
// opens, and unpacking all its answers would treble the wait. Without their times, a class has few different answers.
import { factsAskedBy } from '../../../src/engine/games/facts';
import type { GameName } from '../../../src/engine/games/names';
import { packingFor } from '../../../src/engine/games/packing';
import { factId, standardFact } from '../../../src/engine/questions/facts';
import type { Question } from '../../../src/engine/questions/question';
import { wholeTopicOf } from '../../../src/engine/reports/skills';
import type { TopicEntry } from '../../../src/engine/topics/topic';
import { readRows } from '../../../src/storage/packed-rows';
import { cached, cachedByText } from '../markbook/cached';
import { answersOf, type Try } from './tries';

/** One answer. `id` is that of its skill. */
export interface Outcome {
  readonly id: string;
  readonly question: Question;
  /** Present when the skill is a whole topic. */
  readonly topic?: TopicEntry;
  readonly correct: boolean;
}

function factOutcome(question: Question, correct: boolean): Outcome {
  return { id: factId(standardFact(question.fact)), question, correct };
}

const readers = new Map<GameName, (rows: string) => Outcome[]>();

/** Makes the reader of a game's packed rows, given any of them. */
function readerFor(game: GameName, sample: string): (rows: string) => Outcome[] {
  const packing = packingFor(game);
  const factsAsked = factsAskedBy(game);
  if (!packing || !factsAsked) return () => [];
  const [instant, slower] = [0, 1].map(ms => packing.pack({ ...readRows(game, sample)[0], ms }));
  const time = new RegExp(`((?:^|~)(?:[^_~]*_){${instant.findIndex((value, at) => value !== slower[at])}})[^_~]*`, 'g');
  const outcomeOf = cachedByText((row): Outcome => {
    const [attempt] = readRows(game, row);
    return factOutcome(factsAsked.questionOf(attempt), attempt.correct);
  });
  return rows => rows.replace(time, '$1').split('~').map(outcomeOf);
}

function factOutcomesOf(tried: Try): Outcome[] {
  const { result } = tried;
  if (result.kind === 'moodle' || !result.rows)
    return answersOf(tried).flatMap(({ question, correct }) => (question ? factOutcome(question, correct) : []));
  const { head, rows } = result;
  if (!readers.has(head.game)) readers.set(head.game, readerFor(head.game, rows));
  return readers.get(head.game)?.(rows) ?? [];
}

/** The outcome of each answer that is to a fact, in order. */
export const outcomesOf = cached((tried: Try): Outcome[] => {
  const [outcomes, { findTopic }] = [factOutcomesOf(tried), tried];
  if (!findTopic) return outcomes;
  return outcomes.map(outcome => {
    const topic = wholeTopicOf({ topic: findTopic(outcome.question) });
    return topic ? { ...outcome, id: topic.id, topic } : outcome;
  });
});
