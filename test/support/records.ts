// Plays the games in the engine, to make states and records for tests and stories.
import { answerTo, bondGame, quizGame, raceGame, readSettings, solve, workingPair } from '../../src/engine';

/** Starts a game at time 0 from raw settings, which may include `id`, `seed`, `player` and `startedAt`. */
export function begin(
  game,
  { id = 'test', seed = 'week-3', player = null, startedAt = '2026-03-02T09:15:00.000Z', ...raw } = {},
) {
  const settings = readSettings(game.settings, raw);
  if (!settings.ok) throw new Error(JSON.stringify(settings.error));
  return game.start({ id, seed, player, startedAt, settings: settings.value }, 0);
}

/** Answers the open puzzle after `ms`. */
export function answerBond(state, right = true, ms = 1500) {
  const { puzzleNumber, session } = state;
  const pair = right ? workingPair(session.settings, puzzleNumber, 1) : [1, puzzleNumber === 3 ? 3 : 2];
  return pair.reduce((next, number) => bondGame.move(next, { type: 'pick', number }, state.at + ms), state);
}

/** Takes a race that is not over through any wait, to its next problem. */
export function toQuestion(from) {
  let state = from;
  while (state.phase !== 'question' && state.phase !== 'over') {
    const waits = state.phase === 'ready' || state.phase === 'paused';
    state = raceGame.move(state, { type: waits ? 'resume' : 'tick' }, state.until);
  }
  return state;
}

/** Answers the race's next problem after `ms`. An answer that comes after the deadline ends the round instead. */
export function answerRace(from, right = true, ms = 1500) {
  const state = toQuestion(from);
  return raceGame.move(state, { type: 'answer', given: solve(state.drawn.problem) + (right ? 0 : 1) }, state.at + ms);
}

/** Takes a quiz that is not over through any wait and any warm-up, to its next question that counts. */
export function toQuizQuestion(from) {
  let state = from;
  while (state.phase !== 'over' && (state.phase !== 'question' || state.warmUp)) {
    const wait = { type: state.until === null ? 'resume' : 'tick' };
    state = quizGame.move(state, state.phase === 'question' ? { type: 'answer', given: 1 } : wait, state.until ?? 0);
  }
  return state;
}

/** Answers the quiz's next question after `ms`. */
export function answerQuiz(from, right = true, ms = 1500) {
  const state = toQuizQuestion(from);
  return quizGame.move(state, { type: 'answer', given: answerTo(state.question) + (right ? 0 : 1) }, state.at + ms);
}

/** The record of a `<math-game>`, a race or a quiz after one answer for each mark: `+` right, `~` right but slow, `-` wrong. */
export function recordOf(game, settings, marks, { end = true } = {}) {
  const answer = { 'math-game': answerBond, 'math-quiz': answerQuiz }[game.name] ?? answerRace;
  const state = [...marks].reduce(
    (next, mark) => answer(next, mark !== '-', mark === '~' ? 7000 : 1500),
    begin(game, settings),
  );
  return (end ? game.move(state, { type: 'end' }, state.at ?? 0) : state).session;
}
