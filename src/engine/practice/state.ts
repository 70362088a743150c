// What a practice holds between two moves.
import { DEFAULT_MINUTES } from '../games/daily-settings';
import type { Sum } from '../questions/facts';
import { typedQuestion, type Question } from '../questions/question';
import type { GameState } from '../record/game';
import type { Memory } from '../record/memory-format';
import { scoreOf } from '../record/session';
import type { SumAttempt } from '../record/sum-attempt';
import type { Difficulty } from '../settings/shared';
import type { TopicEntry } from '../topics/topic';
import { chooseNext } from './choose';
import { itemFor, itemsOf, type Item } from './items';
import { shareDone } from './length';
import { isFinished, levelOf, newSearch, reachOf, type Answer, type Search } from './level';
import { movedBy, type Place } from './place';
import { MIN_QUESTIONS, type PracticeSession } from './record';
import { pathTopicsNamed, STAGES } from './stages';

/** What a practice is made from. */
export interface PracticePlan {
  /** What the child knew before it. */
  readonly memory: Memory;
  readonly place: Place;
  /** The ids of the topics to ask, or none for the path. Where none of them is known, the practice throws a `RangeError`. */
  readonly topics?: readonly string[] | null;
  /** Whether a teacher chose those topics, and not the child. */
  readonly isAssigned?: boolean;
  readonly minutes?: number | null;
  readonly difficulty?: Difficulty;
  /** The child's answers in today's other practices, oldest first. */
  readonly earlier?: readonly SumAttempt[];
}

/** The state of a practice. It is over when its record is, and it has no `lesson`. */
export interface PracticeState extends GameState<PracticeSession> {
  readonly plan: PracticePlan;
  /** The open question, and what it counts towards. */
  readonly question: Question<Sum>;
  readonly item: Item;
  /** How much of the practice is done, from 0 to 1. */
  readonly done: number;
  /** The child's memory and place after the answers so far. Store them with the record. */
  readonly memory: Memory;
  readonly place: Place;
  readonly search: Search;
  /** All the child's answers today. */
  readonly today: readonly Answer[];
  /** This practice's answers from before midnight, which are in another record. */
  readonly carried: readonly SumAttempt[];
}

/** A state whose question is still to be chosen. */
type Unasked = Omit<PracticeState, 'question' | 'item' | 'done'>;

/** A child whom a grown-up has moved goes up a stage after a practice with this share right. */
const RIGHT_TO_RISE = 0.8;

/** Some attempts with their items. A question that the path does not have is left out. */
export function answersOf(attempts: readonly SumAttempt[]): Answer[] {
  return attempts.flatMap(attempt => {
    const item = itemFor(attempt);
    return item ? { item, correct: attempt.correct } : [];
  });
}

/** The state of a record under a plan. While a child is being placed, all the record's answers were probes. */
export function newState(session: PracticeSession, plan: PracticePlan): Omit<Unasked, 'at'> {
  const { memory, place, earlier = [] } = plan;
  const [search, own] = [newSearch(place, memory), answersOf(session.attempts)];
  return {
    session,
    plan,
    memory,
    place,
    search: search.isPlacing ? { ...search, answers: own } : search,
    today: [...answersOf(earlier), ...own],
    carried: [],
  };
}

function chosenIn({ topics }: PracticePlan): TopicEntry[] | null {
  const named = topics ? pathTopicsNamed(topics) : null;
  if (named?.length === 0) throw new RangeError(`topics: ${topics}`);
  return named;
}

/** A state with its level, its share done and its next question worked out. When all is resting, it is done. */
export function withNextQuestion(state: Unasked, date: number, mustAsk: boolean = false): PracticeState {
  const { session, plan, memory, search, today, carried } = state;
  const asked = [...carried, ...session.attempts];
  const topics = chosenIn(plan);
  const level = topics ? null : levelOf(plan.place, memory, search);
  const isPlacing = !topics && search.isPlacing;
  const reach = level === null || isPlacing ? level : reachOf(plan.place, memory, level);
  const { seed, settings } = session;
  const choice = { memory, level, reach, today, date, topics, isPlacing, asked, seed, difficulty: settings.difficulty };
  const chosen = chooseNext(choice, mustAsk || asked.length < MIN_QUESTIONS);
  return {
    ...(state as PracticeState),
    ...(chosen && { item: chosen.item, question: typedQuestion(chosen.question) }),
    done: chosen ? shareDone(asked, plan.minutes ?? DEFAULT_MINUTES, topics && itemsOf(topics)) : 1,
    place: level === null || isPlacing ? plan.place : { ...plan.place, level: STAGES[level].id },
  };
}

/** A child's place after a whole practice. One who is pinned stays so until they rise to a stage that has something left. */
export function placeAtEnd({ plan, place, memory, search, session }: PracticeState): Place {
  if (plan.topics) return place;
  const level = levelOf(plan.place, memory, search);
  if (!place.isPinned) return { ...place, level: STAGES[level].id };
  const { answered, correct } = scoreOf(session);
  if (!isFinished(memory, level) || correct < RIGHT_TO_RISE * answered) return place;
  return { ...movedBy(place, 1), isPinned: level + 2 < STAGES.length && isFinished(memory, level + 1) };
}
