// Frozen: a program written against the first release. It is only compiled, against the built types.
// Never edit it to make it compile. A later release adds a program of its own beside it.
import 'math-game-elements';
import type * as kit from 'math-game-elements';
import * as engine from 'math-game-elements/engine';
import german from 'math-game-elements/locales/de';
import english from 'math-game-elements/locales/en';
import { complete } from './strings.js';

export const tables: kit.Strings[] = [complete, english, german];
export const title: string | { readonly other: string } = complete.raceTitle;
export const key: kit.StringKey = 'bondPrompt';

const race: engine.RaceSettings = {
  difficulty: 'medium',
  target: 101,
  rounds: 25,
  roundSeconds: 'off',
  operations: ['multiply'],
  tables: [7, 8],
  sums: null,
  locked: false,
  adaptive: false,
  remember: false,
  timeFactor: 1.5,
};
const bonds: engine.BondSettings = {
  difficulty: 'easy',
  doubles: true,
  questions: null,
  adaptive: true,
  remember: true,
};
const mystery: engine.MysterySettings = { difficulty: null, operations: ['add', 'double'] };

const problem: engine.Problem = { operator: 'multiply', operands: [7, 8] };
const attempt: engine.SumAttempt = { ...problem, expected: 56, given: 54, correct: false, ms: 2310 };
const deck: engine.Deck = { credit: 4, cards: [[0, 2, 2, 7, 8]] };
const record: engine.RaceSession = {
  format: engine.SESSION_FORMAT,
  version: engine.SESSION_VERSION,
  id: 'a',
  game: 'mathmatic-race',
  seed: 'week-3',
  settings: race,
  startedAt: '2026-03-02T09:15:00.000Z',
  activeMs: 2310,
  revision: 1,
  outcome: 'playing',
  position: { round: 1, index: 1, ms: 0, msLeft: null, deck },
  attempts: [attempt],
};

// Listeners, and the elements' properties and methods.
export const answers: number[] = [];
const element: kit.MathmaticRaceElement = document.createElement('mathmatic-race');
element.strings = complete;
element.tables = [7, 8];
element.addEventListener('math-answer', ({ detail }) => answers.push(detail.attempt.given - detail.attempt.expected));
element.addEventListener('math-end', ({ detail }) => answers.push(detail.session.settings.target));
document.addEventListener('math-answer', ({ detail }) => answers.push(detail.attempt.given));
document.querySelector('math-game')?.addEventListener('math-answer', event => answers.push(event.detail.attempt.given));
document.querySelector('mystery-number')?.addEventListener('math-answer', ({ detail }) => {
  answers.push(detail.attempt.given, detail.attempt.revealed ?? 0);
});
await element.restore(record);
export const saved: kit.RaceSession | null = await element.getSession();
export const analysis: kit.SessionAnalysisElement = Object.assign(document.createElement('session-analysis'), {
  sessions: [record],
});
export const props: kit.MathProps<'math-game'> = { questions: 20, doubles: true };

// Code that works with any game.
function begin<State extends engine.GameState, Move>(
  game: engine.Game<State, Move>,
  settings: State['session']['settings'],
): State {
  const setup: engine.Setup<typeof settings> = { id: 'a', seed: 'b', startedAt: record.startedAt, settings };
  return game.move(game.start(setup, 0), { type: 'pause' }, 1);
}

function maximum({ session }: engine.GameState): number | null {
  if (session.game === 'mathmatic-race') return session.settings.target;
  return session.game === 'math-game' ? session.settings.questions : null;
}

const raceState: engine.RaceState = begin(engine.raceGame, race);
const bondState: engine.BondState = begin(engine.bondGame, bonds);
const mysteryState: engine.MysteryState = begin(engine.mysteryGame, mystery);
export const maxima = [raceState, bondState, mysteryState].map(maximum);
export const next = engine.raceGame.move(
  raceState,
  { type: 'answer', given: engine.solve(raceState.drawn.problem) },
  2,
);
export const pair: [number, number] = engine.workingPair(bonds, bondState.puzzleNumber, 1);
export const drill: engine.RaceState | null = engine.raceGame.drill(record, { id: 'd', startedAt: '' }, 0);
export const playable: boolean = engine.mysteryGame.check(mystery).ok;

// Readers.
export const read: engine.Result<engine.Session> = engine.readSession('{}');
export const rules: engine.Result<engine.RaceSettings> = engine.readSettings(engine.raceGame.settings, { target: '5' });
export const table: engine.SettingsTable<engine.BondSettings> = engine.bondGame.settings;
export const target: number = engine.ELEMENT_SETTINGS['mathmatic-race'].target.fallback;
export const keypad: 'auto' | 'on' | 'off' = engine.ELEMENT_SETTINGS['mystery-number'].keypad.fallback;
const own: engine.Setting<number> = { accepts: { kind: 'integer', min: 1, max: 9 }, fallback: 1, read: Number };
export const ownValue: engine.Result<{ own: number }> = engine.readSettings({ own }, { own: '2' });

// Analysis and memory.
const tally: engine.Tally = engine.tallyOf(engine.latestSessions([record, bondState.session, mysteryState.session]));
const fact: engine.Fact = engine.factOf(record.game, attempt);
export const fluency: engine.Fluency = engine.fluencyOf(tally.facts.get(engine.factId(fact)));
export const grids: engine.FactGrid[] = engine.factGrids(tally, [record]);
export const score: engine.Score = engine.scoreOf(record);
export const memory: engine.Memory = engine.memorise(engine.EMPTY_MEMORY, fact, attempt, 0);
