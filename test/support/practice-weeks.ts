// Made-up children who play real daily practices.
import { answerText, EMPTY_MEMORY } from '../../src/engine';
import { randomAt } from '../../src/engine/core/random';
import { practiceGame } from '../../src/engine/practice/moves';
import { placeInYear } from '../../src/engine/practice/place';

const wrongFor = right => (right.includes('r') ? `1${right}` : `${(parseInt(right) || 0) + 2}`);

/**
 * A child in a school `year` who practises on some `days` of March 2026. They get most of the earlier years right, and
 * most of a later one wrong. `planFor` may give a day its `topics`. Gives the records, and the memory after them.
 */
export function practiceDays(player, year, days, planFor = () => ({})) {
  let child = { memory: EMPTY_MEMORY, place: placeInYear(year) };
  const sessions = days.map(day => {
    const [id, began] = [`${player}-${day}`, new Date(2026, 2, day, 16)];
    const setup = { id, seed: id, player, startedAt: began.toISOString() };
    let state = practiceGame.start(setup, { ...child, minutes: 3, ...planFor(day) }, 0);
    for (let n = 1; state.session.outcome === 'playing'; n++) {
      const ahead = state.item.topic.year - year;
      const isRight = randomAt(`${id} ${n}`)(1, 100) <= (ahead < 0 ? 97 : ahead > 0 ? 40 : 82);
      const [right, date] = [answerText(state.question), +began + n * 5000];
      state = practiceGame.move(state, { type: 'answer', given: isRight ? right : wrongFor(right), date }, n * 5000);
      if (state.lesson) state = practiceGame.move(state, { type: 'answer', given: right, date }, n * 5000);
    }
    child = { memory: state.memory, place: state.place };
    return state.session;
  });
  return { sessions, memory: child.memory };
}

/** The weekdays of the first `weeks` weeks of March 2026. */
export const schoolDays = weeks => Array.from({ length: 5 * weeks }, (_, i) => 2 + i + 2 * Math.floor(i / 5));
