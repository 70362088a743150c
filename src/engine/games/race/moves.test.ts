import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerRace, begin, recordOf, toQuestion } from '../../../../test/support/records';
import { factId, msLeftAt, nextDeadline, raceGame, readSession, solve } from '../..';
import { raceSnapshot } from './moves';

const at = (state, type, now) => raceGame.move(state, { type }, now);
const answerAt = (state, now) => raceGame.move(state, { type: 'answer', given: solve(state.drawn.problem) }, now);
const running = settings => toQuestion(begin(raceGame, settings));

test('a round has a countdown, a deadline, three deaf seconds, and then waits for Start', () => {
  const countdown = begin(raceGame);
  expect(at(countdown, 'tick', 2999)).toBe(countdown);
  const question = at(countdown, 'tick', 3000);
  expect([countdown.phase, question.phase, nextDeadline(question)]).toEqual(['countdown', 'question', 33_000]);
  const timesUp = at(question, 'tick', 33_000);
  expect(timesUp).toMatchObject({
    phase: 'times-up',
    session: { activeMs: 30_000, position: { round: 1, msLeft: 0 } },
  });
  for (const type of ['resume', 'pause', 'tick']) expect(at(timesUp, type, 35_999)).toBe(timesUp);
  const ready = at(timesUp, 'tick', 36_000);
  expect([ready.phase, nextDeadline(ready)]).toEqual(['ready', null]);
  expect(at(ready, 'resume', 50_000)).toMatchObject({
    phase: 'countdown',
    session: { position: { round: 2, index: 0, msLeft: 30_000 } },
  });
});

test('an answer counts up to the deadline and not after it, even when no tick came', () => {
  expect(answerAt(running(), 32_999.9).correct).toBe(1);
  expect(answerAt(running(), 33_000)).toMatchObject({ correct: 0, phase: 'times-up', session: { attempts: [] } });
  expect(answerAt(running(), 1e6)).toMatchObject({ correct: 0, phase: 'ready', session: { activeMs: 30_000 } });
});

test('there is no answer during the countdown, nor one that is not whole', () => {
  for (const now of [1000, 3000]) expect(answerAt(begin(raceGame), now).answered).toBe(0);
  expect(raceGame.move(running(), { type: 'answer', given: 1.5 }, 4000).answered).toBe(0);
});

test('a fractional clock neither gains nor loses time over a round', () => {
  let state = at(begin(raceGame), 'tick', 3000.37);
  for (let i = 1; i <= 50; i++) state = answerAt(state, 3000.37 + i * 100.9);
  expect(nextDeadline(state)).toBeCloseTo(33_000.37, 5);
  expect(at(state, 'tick', 33_001).session.activeMs).toBe(30_000);
});

test('the answer that reaches the target wins in mid-round', () => {
  let state = running();
  while (state.phase !== 'over') state = answerRace(state, true, 200);
  expect(state).toMatchObject({ correct: 101, session: { outcome: 'won', position: { round: 1, msLeft: 9800 } } });
  expect(answerAt(state, 0)).toBe(state);
});

test('the end of the last round loses', () => {
  let state = running();
  while (state.phase !== 'over') state = answerRace(state, true, 11_000);
  expect(state).toMatchObject({ correct: 50, session: { outcome: 'lost', position: { round: 25, msLeft: 0 } } });
});

test('round N is the same for fast and slow players, right or wrong', () => {
  const asked = (seed, right, ms) => {
    let state = running({ seed, rounds: 9, target: 1000 });
    while (state.phase !== 'over') state = answerRace(state, right, ms);
    return state.session.attempts;
  };
  const property = fc.property(fc.string({ minLength: 1 }), seed => {
    const firstTwo = asked(seed, true, 2000).filter((attempt, i, all) => all[i - 2]?.round !== attempt.round);
    expect(firstTwo.map(factId)).toEqual(asked(seed, false, 14_000).map(factId));
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test('a pause stops the clock and is counted', () => {
  const paused = at(running(), 'pause', 8000);
  expect([paused.phase, paused.session.pauses, msLeftAt(paused, 1e6)]).toEqual(['paused', 1, 25_000]);
  const { session } = answerAt(at(paused, 'resume', 1e6), 1e6 + 1000);
  expect([session.attempts[0].ms, session.position.msLeft]).toEqual([6000, 24_000]);
});

test('a pause in the countdown is free, and the countdown comes again', () => {
  const paused = at(begin(raceGame), 'pause', 1000);
  expect([paused.session.pauses, at(paused, 'resume', 9000).until]).toEqual([0, 12_000]);
});

test('a record with no count of pauses starts one', () => {
  const { pauses, ...session } = recordOf(raceGame, {}, '+', { end: false });
  expect([pauses, at(at(raceGame.restore(session, 0), 'resume', 0), 'pause', 1).session.pauses]).toEqual([0, 1]);
});

test('extra time lengthens the round, and untimed play has no countdown and no end of round', () => {
  expect([1.5, 2].map(timeFactor => msLeftAt(begin(raceGame, { timeFactor }), 0))).toEqual([45_000, 60_000]);
  for (const settings of [{ roundSeconds: 'off' }, { timeFactor: 'off' }]) {
    const state = begin(raceGame, settings);
    expect([state.phase, nextDeadline(state), answerAt(state, 1e8).correct]).toEqual(['question', null, 1]);
  }
});

test('a snapshot counts the running clock, and the next move still outranks it', () => {
  const state = running();
  const snapshot = raceSnapshot(state, 7000);
  expect(snapshot.position.msLeft).toBe(26_000);
  expect(answerAt(state, 7001).session.revision).toBeGreaterThan(snapshot.revision);
  for (const [still, now] of [
    [begin(raceGame), 10],
    [state, 40_000],
  ])
    expect(raceSnapshot(still, now)).toBe(still.session);
});

test('a race restored after every move, even without its old answers, ends as an unbroken one', () => {
  const through = step => {
    let state = running({ rounds: 8, roundSeconds: 5, target: 99 });
    const asked = [];
    for (let i = 0; state.phase !== 'over'; i++) {
      asked.push(factId(toQuestion(state).drawn.problem));
      state = step(answerRace(state, i % 3 > 0));
    }
    return { asked, correct: state.correct, session: state.session };
  };
  const restore = session => raceGame.restore(readSession(session).value, 0);
  const unbroken = through(state => state);
  expect(through(state => restore(state.session))).toEqual(unbroken);
  const trimmed = through(({ session, answered, correct }) =>
    restore({ ...session, attempts: [], earlier: { answered, correct } }),
  );
  expect([trimmed.asked, trimmed.correct]).toEqual([unbroken.asked, unbroken.correct]);
});

test('a drill asks each missed fact once more than it is missed, untimed and past the target', () => {
  const parent = recordOf(raceGame, { tables: 7, target: 1, seed: 'a' }, '---');
  const missed = [...new Set(parent.attempts.map(({ operands }) => operands[0] * operands[1]))];
  const name = { id: 'drill', startedAt: parent.startedAt };
  let state = answerRace(raceGame.drill(parent, name, 0), false, 1e6);
  while (state.phase !== 'over') state = raceGame.restore(readSession(answerRace(state).session).value, 0);
  expect(state.session.attempts.map(attempt => attempt.expected)).toEqual([...missed, missed[0]]);
  expect(state.session).toMatchObject({ practiceOf: parent.id, outcome: 'finished' });
  expect(raceGame.drill(recordOf(raceGame, {}, '+'), name, 0)).toBe(null);
});
