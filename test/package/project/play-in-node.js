// Plays a whole race with the engine alone, and prints what its record says.
import { raceGame, readSession, readSettings, scoreOf, solve } from 'math-game-elements/engine';

const settings = readSettings(raceGame.settings, { tables: '7, 8', roundSeconds: 'off', target: 20 }).value;
let now = 0;
let state = raceGame.start({ id: 'node', seed: 'week-3', startedAt: new Date().toISOString(), settings }, now);
while (state.session.outcome === 'playing') {
  state = raceGame.move(state, { type: 'answer', given: solve(state.drawn.problem) }, (now += 1500));
}

const session = readSession(JSON.stringify(state.session)).value;
console.log(session.outcome, scoreOf(session).correct);
