// Records that take a game straight to a screen that needs time or many answers. Stories and browser tests share them.
import { applySteps, bondGame, EMPTY_MEMORY, mysteryGame, raceGame } from '../../src/engine';
import { answerBond, answerRace, begin, recordOf, toQuestion } from './records';

const mixed = (count, pattern = '+++~++-++~+-+') => pattern.repeat(count).slice(0, count);

/** A race paused in round 1, with 4 points and this many of its 30 seconds left. */
export function raceWith(secondsLeft, settings = {}) {
  const state = [...'++++'].reduce(next => answerRace(next, true, 1000), begin(raceGame, settings));
  return raceGame.move(state, { type: 'pause' }, state.at + (26 - secondsLeft) * 1000).session;
}

/** A race that waits for round 2. */
export const raceBetweenRounds = () => raceWith(0);

/** A race paused one point short of its target. */
export function raceNearlyWon() {
  let state = begin(raceGame);
  while (state.correct < 100) state = answerRace(state, true, 1600);
  return state.session;
}

/** A race won in a few rounds, with some slow and missed facts. */
export const raceWon = () => recordOf(raceGame, { target: 40 }, mixed(90));

/** A race that ran out of rounds, with one right answer and one miss in each. */
export function raceLost() {
  let state = begin(raceGame);
  while (state.phase !== 'over') {
    state = toQuestion(answerRace(answerRace(state, true), false));
    state = raceGame.move(state, { type: 'tick' }, state.at + 30_000);
  }
  return state.session;
}

/** An untimed race on some times tables, ended after `answers`. */
export function tablesRace(tables, answers, more = {}, pattern = undefined) {
  return recordOf(raceGame, { tables, roundSeconds: 'off', target: 1000, ...more }, mixed(answers, pattern));
}

/** A `<math-game>` ended after `answers`, some slow and some missed. */
export const bondsPlayed = answers => recordOf(bondGame, {}, mixed(answers, '++~+-~+~'));

/** A `<math-game>` whose first four Puzzle Numbers all pass a test, with the second missed. It takes the first such seed. */
export function bondsOnly(wanted) {
  for (let n = 1; ; n++) {
    const { session } = [...'+-++'].reduce(
      (state, mark) => answerBond(state, mark === '+'),
      begin(bondGame, { seed: `week-${n}` }),
    );
    if (session.attempts.every(attempt => wanted(attempt.expected))) return session;
  }
}

/** Seven races on the 7 and 8 times tables, by six players. */
export function classRaces() {
  const patterns = ['++++++~', '++-+~', '+-~-+', '+++++++-', '~~+-', '+++', '+++-++'];
  return ['Zoë', 'Amir', 'Mei', 'Olu', 'Sofía', 'Jan', 'Amir'].map((player, i) =>
    tablesRace('7, 8', 24, { player, id: `race-${i}` }, patterns[i]),
  );
}

/** A medium trick that met one impossible result, then revealed 13. */
export function trickPlayed() {
  const start = begin(mysteryGame, { difficulty: 'medium' });
  const moves = [
    ...Array(start.steps.length + 1).fill({ type: 'next' }),
    { type: 'answer', given: 999 },
    { type: 'answer', given: applySteps(start.steps, 13) },
    { type: 'end' },
  ];
  return moves.reduce((state, move) => mysteryGame.move(state, move, state.at + 2000), start).session;
}

/** A stored fact memory, with two facts still to learn and three known. */
export function factMemory() {
  const boxes = { multiply_7_8: 0, bond_13: 1, multiply_2_7: 3, add_4_5: 4, bond_10: 5 };
  return { ...EMPTY_MEMORY, facts: Object.fromEntries(Object.entries(boxes).map(([id, box]) => [id, [box, 0]])) };
}
