// A child's level is the stage that best explains their answers. It is worked out again after every answer, so no slip
// decides it.
import { highest, range } from '../core/numbers';
import type { Memory, TopicTrace } from '../record/memory-format';
import { chanceOf } from './chance';
import { pathItems, type Item } from './items';
import { countOf, traceOf } from './knowledge';
import { stageAt, type Place } from './place';
import { stageOf, STAGES } from './stages';

/** One answer, with the item that it counts towards. */
export interface Answer {
  readonly item: Item;
  readonly correct: boolean;
}

/** An answer, with what the memory had of its item before. */
interface Evidence extends Answer {
  readonly trace?: TopicTrace;
}

/** The search for a child's level during one practice. */
export interface Search {
  /** The stage that the child was thought to be at, before `answers`. */
  readonly from: number;
  /** Whether that was only a guess. The questions are then probes, and the level moves in long steps. */
  readonly isPlacing: boolean;
  /** The answers that tell something about the level. */
  readonly answers: readonly Evidence[];
}

/** How likely each further stage of distance from `Search.from` is, when that was a guess and when it was not. */
const [GUESSED_DRIFT, PLACED_DRIFT] = [0.9, 0.12];
/** The first two probes count for less, because a child who has just begun slips more. */
const FIRST_WEIGHTS = [0.4, 0.4];
/** The fewest probes. They go on while the last `STREAK` were all right. */
const MIN_PROBES = 10;
const STREAK = 3;
/** A stage is finished when all of it has been asked, and at most this share was missed last time. */
const MAX_MISSED = 0.2;
/** A child passes the end of their year when they know this share of its last stage. */
const KNOWN_TO_PASS = 0.7;

const LAST = STAGES.length - 1;

const itemsAt = (stage: number): Item[] => [...pathItems().values()].filter(item => item.stage === stage);

function knowsMost(memory: Memory, stage: number): boolean {
  const items = itemsAt(stage);
  return countOf(memory, 'known', items) >= KNOWN_TO_PASS * items.length;
}

/** The last stage that a child can be placed at. */
const ceilingOf = ({ year }: Place): number => STAGES.filter(stage => stage.year <= (year ?? Infinity)).length - 1;

const mayPass = (place: Place, memory: Memory, stage: number): boolean =>
  stage < LAST && (stage !== ceilingOf(place) || knowsMost(memory, stage));

/** Whether a stage has nothing new left to ask, and little that is weak. */
export function isFinished(memory: Memory, stage: number): boolean {
  const boxes = itemsAt(stage).map(item => traceOf(memory, item)?.[0]);
  return !boxes.includes(undefined) && boxes.filter(box => box === 0).length <= MAX_MISSED * boxes.length;
}

/** The search at the start of a practice. A child who has no level yet is first tried after the last stage that they know. */
export function newSearch(place: Place, memory: Memory): Search {
  if (stageOf(place.level) >= 0) return { from: stageAt(place), isPlacing: false, answers: [] };
  const known = range(0, LAST).filter(stage => knowsMost(memory, stage));
  const guess = Math.max(stageAt(place), ...known.map(stage => stage + 1));
  return { from: Math.min(ceilingOf(place), guess), isPlacing: true, answers: [] };
}

function likeliestStage(place: Place, { from, isPlacing, answers }: Search): number {
  const drift = Math.log(isPlacing ? GUESSED_DRIFT : PLACED_DRIFT);
  return highest(range(0, Math.max(from, ceilingOf(place))), level =>
    answers.reduce(
      (sum, { item, correct, trace }, i) => {
        const chance = chanceOf(level, item, trace);
        const weight = (isPlacing && !correct && FIRST_WEIGHTS[i]) || 1;
        return sum + weight * Math.log(correct ? chance : 1 - chance);
      },
      drift * Math.abs(level - from),
    ),
  );
}

/** The index of the stage that a child works on: the likeliest, or the first after it that is not finished. */
export function levelOf(place: Place, memory: Memory, search: Search): number {
  if (place.isPinned) return search.from;
  let level = likeliestStage(place, search);
  if (search.isPlacing) return level;
  while (mayPass(place, memory, level) && isFinished(memory, level)) level++;
  return level;
}

/** The last stage that a child may be asked from: their own, or the next once they have met all of their own. */
export function reachOf(place: Place, memory: Memory, level: number): number {
  const hasMetAll = countOf(memory, 'unasked', itemsAt(level)) === 0;
  return level + Number(!place.isPinned && hasMetAll && mayPass(place, memory, level));
}

/** The search after an answer. `before` is the memory without it. A fact that was just asked tells nothing more. */
export function searchAfter(place: Place, before: Memory, search: Search, answer: Answer): Search {
  const { item } = answer;
  const isInMind = !search.isPlacing && item.topic.byHeart && search.answers.some(earlier => earlier.item === item);
  if (isInMind) return search;
  const next = { ...search, answers: [...search.answers, { ...answer, trace: traceOf(before, item) }] };
  if (!search.isPlacing || next.answers.length < MIN_PROBES) return next;
  const from = likeliestStage(place, next);
  const isRising = from < ceilingOf(place) && next.answers.slice(-STREAK).every(({ correct }) => correct);
  return isRising ? next : { from, isPlacing: false, answers: [] };
}
