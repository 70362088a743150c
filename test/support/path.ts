// Plays daily practices in the engine.
import { answerText, EMPTY_MEMORY, practiceGame } from '../../src/engine';
import { pathItems } from '../../src/engine/practice/items';

export const DAY = 864e5;
export const MONDAY = Date.UTC(2026, 2, 2, 9);

/** A memory in which each item that passes a test is in one box, as of `since`. */
export function memoryWith(isIn, box = 4, since = MONDAY - 2 * DAY) {
  const traces = byHeart =>
    [...pathItems().values()]
      .filter(item => isIn(item) && !!item.topic.byHeart === byHeart)
      .map(({ id }) => [id, [box, since]]);
  return { ...EMPTY_MEMORY, facts: Object.fromEntries(traces(true)), topics: Object.fromEntries(traces(false)) };
}

/** Starts a practice at time 0. The other settings are its plan's. */
export function beginPractice({ seed = 'a', date = MONDAY, player = 'Zoë', ...plan } = {}) {
  const setup = { id: `${seed.slice(0, 9)}-${date}`, seed, player, startedAt: new Date(date).toISOString() };
  return practiceGame.start(setup, { memory: EMPTY_MEMORY, place: {}, ...plan }, 0);
}

/** Answers the open question after `ms`, and ends the lesson of a miss. */
export function answerPractice(state, right = true, ms = 5000) {
  const [given, now] = [answerText(state.question), state.at + ms];
  const date = Date.parse(state.session.startedAt) + now;
  const next = practiceGame.move(state, { type: right ? 'answer' : 'pass', given, date }, now);
  return right ? next : practiceGame.move(next, { type: 'answer', given, date }, now);
}

/** Plays a practice to its end. `isRight` gets each item and its index. Gives the last state, and the state at each question. */
export function playPractice(plan, isRight = () => true, ms = 5000) {
  const turns = [];
  let end = beginPractice(plan);
  while (end.session.outcome === 'playing') {
    turns.push(end);
    end = answerPractice(end, isRight(end.item, turns.length - 1), ms);
  }
  return { end, turns };
}
