// Frozen: a program written against release 7454d75. It is only compiled, against the built types.
// Never edit it to make it compile. A later release adds a program of its own beside it.
import 'math-game-elements';
import 'math-game-elements/mathmatic-race';
import type * as kit from 'math-game-elements';
import * as engine from 'math-game-elements/engine';
import german from 'math-game-elements/locales/de';
import english from 'math-game-elements/locales/en';

function valueOf<Value>(result: engine.Result<Value>): Value {
  if (!result.ok) throw new Error(JSON.stringify(result.error satisfies engine.EngineError));
  return result.value;
}

// Texts.
const strings: Partial<kit.Strings> = {
  raceTitle: 'Class 3b sprint',
  pointsMade: { one: '{count} star', other: '{count} stars' },
};
export const translations: kit.Strings[] = [english, german];
export const title: string | { readonly other: string } = german.raceTitle;
export const key: kit.StringKey = 'bondPrompt';

// Settings.
const race: engine.RaceSettings = valueOf(
  engine.readSettings(engine.raceGame.settings, { tables: [7, 8], roundSeconds: 'off', noRepeats: true }),
);
const bonds: engine.BondSettings = valueOf(
  engine.readSettings(engine.bondGame.settings, { difficulty: 'Easy', questions: '5' }),
);
const quiz: engine.QuizSettings = valueOf(engine.readSettings(engine.quizGame.settings, { preset: 'tables-check' }));
const mystery: engine.MysterySettings = valueOf(engine.readSettings(engine.mysteryGame.settings, {}));
export const shorter: engine.RaceSettings = { ...race, target: 20, teach: true };
export const table: engine.SettingsTable<engine.BondSettings> = engine.bondGame.settings;
export const target: number = engine.ELEMENT_SETTINGS['mathmatic-race'].target.fallback;
export const keypad: 'auto' | 'on' | 'off' = engine.ELEMENT_SETTINGS['mystery-number'].keypad.fallback;

// Code that works with any game.
let memory: engine.Memory = engine.EMPTY_MEMORY;

function begin<State extends engine.GameState, Move>(
  game: engine.Game<State, Move>,
  settings: State['session']['settings'],
): State {
  const state = game.start({ id: 'demo', seed: 'week-3', startedAt: new Date().toISOString(), settings, memory }, 0);
  return game.move(game.restore(state.session, 0), { type: 'pause' }, 1);
}

function maximum({ session }: engine.GameState): number | null {
  if (session.game === 'mathmatic-race') return session.settings.target;
  return session.game === 'math-game' ? session.settings.questions : null;
}

const raceState: engine.RaceState = begin(engine.raceGame, race);
const bondState: engine.BondState = begin(engine.bondGame, bonds);
const quizState: engine.QuizState = begin(engine.quizGame, quiz);
const mysteryState: engine.MysteryState = begin(engine.mysteryGame, mystery);
export const maxima = [raceState, bondState, quizState, mysteryState].map(maximum);

// Each game's moves.
const record: engine.RaceSession = raceState.session;
const pair: [number, number] = engine.workingPair(bonds, bondState.puzzleNumber, 1);
engine.bondGame.move(bondState, { type: 'pick', number: pair[0] }, 2);
engine.raceGame.move(raceState, { type: 'answer', given: engine.solve(raceState.drawn.problem) }, 2);
engine.raceGame.move(raceState, { type: 'tick' }, engine.nextDeadline(raceState) ?? 2);
engine.quizGame.move(quizState, { type: 'tick', typed: engine.readTypedNumber('56', 'en') }, quizState.until ?? 2);
engine.quizGame.move(quizState, { type: 'pass' }, 2);
engine.mysteryGame.move(mysteryState, { type: 'choose', difficulty: 'easy' }, 2);
export const lesson: number | undefined = raceState.lesson?.expected;
export const drill: engine.RaceState | null = engine.raceGame.drill(record, { id: 'd', startedAt: '' }, 0);
export const playable: boolean = engine.mysteryGame.check(mystery).ok;

// Questions and strategies.
const [question] = engine.quizQuestions({ seed: 'week-3', settings: quiz });
const strategy: engine.Strategy = engine.strategyFor(question);
export const workings: number[] = [...strategy.numbers, ...strategy.steps.map(engine.answerTo)];
export const idea: [engine.StrategyName, engine.Picture | null] = [strategy.name, strategy.picture];
export const product: number = engine.solve({ operator: 'multiply', operands: [7, 8] });

// Records and result codes.
const code: string = engine.writeResultCode([{ ...record, title: 'Week 3' }]);
export const read: engine.Result<engine.Session> = engine.readSession(JSON.stringify(record));
export const titles: (string | undefined)[] = valueOf(engine.readResultCode(code)).map(session => session.title);
export const found: [number, string, boolean][] = engine
  .findResultCodes(code)
  .map(({ at, id, sessions }) => [at, id, sessions.ok]);

// Analysis and memory.
const attempt: engine.SumAttempt = record.attempts[0];
const tally: engine.Tally = engine.tallyOf(engine.latestSessions([record, bondState.session, mysteryState.session]));
const fact: engine.Fact = engine.factOf(record.game, attempt);
export const fluency: engine.Fluency = engine.fluencyOf(tally.facts.get(engine.factId(fact)));
export const grids: engine.FactGrid[] = engine.factGrids(tally, [record]);
export const toPractise: engine.FactCount[] = engine.factsToPractise(tally);
export const pace: engine.Stretch[] = engine.paceOf(tally);
export const scores: engine.Score[] = [engine.scoreOf(record), engine.bondScores(tally).high];
memory = engine.withBest(engine.memorise(valueOf(engine.readMemory('{}')), fact, attempt, 0), record);

// Listeners, and the elements' properties and methods.
export const answers: number[] = [];
const element: kit.MathmaticRaceElement = document.createElement('mathmatic-race');
element.strings = strings;
element.tables = [7, 8];
element.memoryStore = {
  load: player => localStorage.getItem(player ?? ''),
  async save(player, changed) {
    await fetch(`/facts/${player}`, { method: 'PUT', body: JSON.stringify(changed) });
  },
} satisfies kit.MemoryStore;
element.addEventListener('math-answer', ({ detail }) => answers.push(detail.attempt.given - detail.attempt.expected));
element.addEventListener('math-end', ({ detail }) => answers.push(detail.session.settings.target));
document.addEventListener('math-answer', ({ detail }) => answers.push(detail.attempt.given));
document.querySelector('math-game')?.addEventListener('math-answer', event => answers.push(event.detail.attempt.given));
document.querySelector('mystery-number')?.addEventListener('math-answer', ({ detail }) => {
  answers.push(detail.attempt.given, detail.attempt.revealed ?? 0);
});
await element.restore(record);
await element.restore(sessionStorage.getItem('game'));
export const saved: kit.RaceSession | null = await element.getSession();
export const savedQuiz: kit.QuizSession | null = await document.createElement('math-quiz').getSession();
export const analysis: kit.SessionAnalysisElement = document.createElement('session-analysis');
analysis.sessions = [record];
export const props: kit.MathProps<'math-game'> = { questions: 20, doubles: true };
