// Records that take a game straight to a screen that needs time or many answers. Stories and browser tests share them.
import { applySteps, bondGame, EMPTY_MEMORY, mysteryGame, nextDeadline, quizGame, raceGame } from '../../src/engine';
import { answerBond, answerQuiz, answerRace, begin, recordOf, toQuestion, toQuizQuestion } from './records';

const mixed = (count, pattern = '+++~++-++~+-+') => pattern.repeat(count).slice(0, count);

/** A race paused in round 1, with 4 points and this many seconds left out of 30, or that share of another length. */
export function raceWith(secondsLeft, settings = {}) {
  const state = [...'++++'].reduce(next => answerRace(next, true, 1000), begin(raceGame, settings));
  const msLeft = (secondsLeft / 30) * state.session.settings.roundSeconds * 1000;
  return raceGame.move(state, { type: 'pause' }, Math.round(nextDeadline(state) - msLeft) || state.at).session;
}

/** A race that waits for round 2. */
export const raceBetweenRounds = settings => raceWith(0, settings);

/** A race paused one point short of its target. */
export function raceNearlyWon(settings) {
  let state = begin(raceGame, settings);
  while (state.phase !== 'over' && state.correct < state.session.settings.target - 1)
    state = answerRace(state, true, 1600);
  return state.session;
}

/** A race won in a few rounds, with some slow facts and a few missed ones. */
export const raceWon = () => recordOf(raceGame, { target: 40 }, mixed(90, '+++~++-++~+++++'));

const withRival = (session, best) => ({ ...session, position: { ...session.position, best } });

/** A race paused in round 1, well behind the player's best. */
export const raceAgainstBest = secondsLeft =>
  withRival(raceWith(secondsLeft, { teach: true, target: 20 }), [20, 16_000]);

/** A race that was won in less time than the player's best. */
export const bestBeaten = () => withRival(raceWon(), [40, 200_000]);

/** A race that ran out of rounds, with one right answer and one miss in each. */
export function raceLost(settings) {
  let state = begin(raceGame, settings);
  while (state.phase !== 'over') {
    state = toQuestion(answerRace(answerRace(state, true), false));
    state = raceGame.move(state, { type: 'tick' }, nextDeadline(state) ?? state.at);
  }
  return state.session;
}

/** An untimed race on some times tables, ended after `answers`. */
export function tablesRace(tables, answers, more = {}, pattern = undefined) {
  return recordOf(raceGame, { tables, roundSeconds: 'off', target: 1000, ...more }, mixed(answers, pattern));
}

/** A race on the tables from 1 to 99, long enough to fill a quarter of their grid. */
export const allTablesRace = () => tablesRace('1-99', 400, {}, `${'+'.repeat(79)}-`);

/** An untimed race of subtraction within 20. */
export const subtractionRace = () => tablesRace(null, 40, { operations: 'subtract' });

/** A quiz paused in its third question, with this many seconds left of 30. */
export function quizWith(secondsLeft, settings = {}) {
  const answered = recordOf(quizGame, { questionSeconds: 30, ...settings }, '++', { end: false });
  const state = toQuizQuestion(quizGame.restore(answered, 0));
  return quizGame.move(state, { type: 'pause' }, (state.until ?? 0) - secondsLeft * 1000).session;
}

/** A quiz that was played to its end, with slow answers, misses and, if it is timed, one blank. */
export function quizPlayed(settings = {}) {
  let state = toQuizQuestion(begin(quizGame, settings));
  if (state.until) state = quizGame.move(state, { type: 'tick' }, state.until);
  // An answer in the tables check cannot be slow, since its time runs out first.
  const slowMs = settings.preset ? 4000 : 7000;
  for (const mark of mixed(200))
    if (state.session.outcome === 'playing') state = answerQuiz(state, mark !== '-', mark === '~' ? slowMs : 1500);
  return state.session;
}

/** A quiz with `teach` and marks at the end, in which each of some facts was missed. */
export function quizMissed(facts) {
  const questions = facts.split(',').length;
  return recordOf(quizGame, { facts, questions, teach: true, feedback: 'end' }, '-'.repeat(questions), { end: false });
}

/** A hard `<math-game>` that teaches, at its start. It takes the first seed that opens with a Puzzle Number. */
export function bondOpening(puzzleNumber) {
  for (let n = 1; ; n++) {
    const state = begin(bondGame, { difficulty: 'hard', teach: true, seed: `week-${n}` });
    if (state.puzzleNumber === puzzleNumber) return state;
  }
}

/** The same game in its lesson on that number. */
export const bondLesson = puzzleNumber => answerBond(bondOpening(puzzleNumber), false).session;

/** A `<math-game>` ended after `answers`, some slow and some missed. */
export const bondsPlayed = (answers, settings = {}) => recordOf(bondGame, settings, mixed(answers, '++~+-~+~'));

/** A `<math-game>` whose first four Puzzle Numbers all pass a test, with the second missed. It takes the first such seed. */
export function bondsOnly(wanted, settings = {}) {
  for (let n = 1; n < 1000; n++) {
    const { session } = [...'+-++'].reduce(
      (state, mark) => answerBond(state, mark === '+'),
      begin(bondGame, { ...settings, seed: `week-${n}` }),
    );
    if (session.attempts.every(attempt => wanted(attempt.expected))) return session;
  }
  throw new Error('These settings give no such Puzzle Numbers.');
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

/** A memory from the middle of the path, with the widest numbers and some facts from beyond it. */
export function pathMemory() {
  const known = ['add_10_10', 'subtract_20_10', 'multiply_12_12', 'divide_144_12', 'add_9_11', 'bond_12'];
  const learning = ['add_7_8', 'multiply_9_12', 'divide_132_11', 'multiply_7_13', 'equation_1/5 + 2/5 = ?_3/5'];
  const facts = Object.fromEntries([...known.map(id => [id, [3, 0]]), ...learning.map(id => [id, [1, 0]])]);
  return { format: 'math-game-memory', version: 1, facts, topics: { 'doubles-50': [2, 0], negatives: [0, 0] } };
}

/** The `states` of a fact map, with each state once. */
export const EVERY_STATE = Object.fromEntries(
  ['known', 'learning', 'fluent', 'right', 'slow', 'missed', 'unasked'].map((state, i) => [`add_2_${i + 2}`, state]),
);

/** A stored fact memory, with two facts still to learn and three known. */
export function factMemory() {
  const boxes = { multiply_7_8: 0, bond_13: 1, multiply_2_7: 3, add_4_5: 4, bond_10: 5 };
  return { ...EMPTY_MEMORY, facts: Object.fromEntries(Object.entries(boxes).map(([id, box]) => [id, [box, 0]])) };
}

/** A finished quiz of questions beyond two-number facts, with two misses. */
export function equationsPlayed() {
  const start = begin(quizGame, { facts: '1/5+2/5, 57/8=? r ?, 3.4x10, 4698 to the nearest 100', order: 'listed' });
  const answer = (state, given) => quizGame.move(state, { type: 'answer', given }, state.at + 4000);
  return ['6/10', '7 r 2', '3.40', '4700'].reduce(answer, start).session;
}

/** One pupil's games of some answers each, two days apart and oldest first. Their ids count from 0. */
export const resultsOfZoe = (count, answers = 6) =>
  Array.from({ length: count }, (_, n) => {
    const settings = { id: `${n}`, player: 'Zoë', startedAt: new Date(2026, 2, 2 + 2 * n, 9).toISOString() };
    return recordOf(bondGame, settings, '+-~'.repeat(answers / 3));
  });
