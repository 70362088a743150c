import fc from 'fast-check';
import { expect, test } from 'vitest';
import { begin } from '../../../../test/support/records';
import { applySteps, mysteryGame, playableDifficulties, readSession } from '../..';
import { summariseTricks } from './analysis';

const play = (from, ...moves) =>
  moves.reduce((state, move) => mysteryGame.move(state, typeof move === 'string' ? { type: move } : move, 0), from);
const asking = (state = begin(mysteryGame, { difficulty: 'easy' })) => play(state, 'next', 'next', 'next', 'next');
const answer = (state, number) => play(state, { type: 'answer', given: applySteps(state.steps, number) });

test('the player chooses before each trick, unless the difficulty is set', () => {
  const chosen = play(begin(mysteryGame), { type: 'choose', difficulty: 'hard' });
  expect(chosen.steps).toHaveLength(7);
  expect(play(chosen, 'cancel', 'again').session.position).toMatchObject({
    stage: 'choose',
    difficulty: null,
    index: 1,
  });
  expect(play(asking(), 'cancel', 'again').session.position).toMatchObject({ stage: 'steps', step: 0, index: 1 });
});

test('a reveal and an impossible result are both recorded', () => {
  const state = asking();
  const missed = play(state, { type: 'answer', given: 999 });
  expect(missed.session.position.stage).toBe('answer');
  const base = { difficulty: 'easy', steps: state.steps, ms: 0 };
  expect(answer(missed, 7).session.attempts).toEqual([
    { ...base, given: 999, revealed: null, correct: false },
    { ...base, given: applySteps(state.steps, 7), revealed: 7, correct: true },
  ]);
});

test('leaving after a reveal finishes the game, and leaving without one ends it', () => {
  expect(play(answer(asking(), 1), 'again', 'cancel', 'end').session.outcome).toBe('finished');
  expect(play(asking(), 'cancel', 'end').session).toMatchObject({ outcome: 'ended', attempts: [] });
});

test('time out of sight is not counted', () => {
  const paused = mysteryGame.move(asking(), { type: 'pause' }, 700);
  const resumed = mysteryGame.move(paused, { type: 'resume' }, 9000);
  expect(mysteryGame.move(resumed, { type: 'answer', given: 1 }, 9300).session.attempts[0].ms).toBe(1000);
});

test('a move that makes no sense changes nothing', () => {
  const narrow = begin(mysteryGame, { operations: 'double' });
  const cases = [
    [narrow, ['next', 'again', { type: 'choose', difficulty: 'hard' }]],
    [begin(mysteryGame, { difficulty: 'easy' }), ['back', { type: 'answer', given: 3 }, 'resume']],
    [asking(), ['next', { type: 'answer', given: 2.5 }]],
    [answer(asking(), 2), ['cancel', 'back']],
    [play(asking(), 'end'), ['again', 'end']],
  ];
  for (const [state, moves] of cases) for (const move of moves) expect(play(state, move)).toBe(state);
});

test('operations that allow no chain are an error, and only difficulties with one are offered', () => {
  const check = operations => mysteryGame.check({ difficulty: null, operations });
  expect(check(['halve']).error).toMatchObject({ code: 'nothing-to-ask', setting: 'operations' });
  expect(check(null).ok).toBe(true);
  expect(playableDifficulties({ difficulty: null, operations: ['multiply', 'divide'] })).toEqual(['medium', 'hard']);
});

test('a set difficulty is the only one offered, and is an error when its operations allow no chain', () => {
  const operations = ['multiply', 'divide'];
  expect(playableDifficulties({ difficulty: 'hard', operations })).toEqual(['hard']);
  expect(mysteryGame.check({ difficulty: 'easy', operations }).error).toMatchObject({ code: 'nothing-to-ask' });
});

test('any play, restored after every move, ends as an unbroken one', () => {
  const move = fc.oneof(
    { weight: 6, arbitrary: fc.constant('next') },
    fc.constantFrom('back', 'cancel', 'again', 'again'),
    fc.record({ type: fc.constant('choose'), difficulty: fc.constantFrom('easy', 'medium', 'hard') }),
    { weight: 2, arbitrary: fc.record({ type: fc.constant('answer'), given: fc.nat(30) }) },
  );
  const property = fc.property(fc.array(move, { minLength: 60, maxLength: 60 }), moves => {
    const restored = moves.reduce(
      (state, next) => mysteryGame.restore(readSession(play(state, next).session).value, 0),
      begin(mysteryGame),
    );
    expect(restored).toEqual(play(begin(mysteryGame), ...moves));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a disputed reveal is withdrawn by another number in the range, and by nothing else', () => {
  const revealed = answer(asking(), 7);
  const asked = play(revealed, 'dispute');
  const saying = given => play(asked, { type: 'answer', given });
  for (const given of [0, 11, 2.5]) expect(saying(given)).toBe(asked);
  for (const { session } of [saying(7), play(asked, 'back')])
    expect([session.position, session.attempts]).toEqual([revealed.session.position, revealed.session.attempts]);

  const slip = saying(6);
  expect(slip.session.attempts).toEqual([
    { ...revealed.session.attempts[0], revealed: null, correct: false, thought: 6 },
  ]);
  expect(summariseTricks([slip.session])).toEqual([
    { text: 'lineSlip', values: { given: applySteps(slip.steps, 7), n: 6 } },
  ]);
  expect(play(slip, 'dispute', 'back')).toBe(slip);
  expect(play(slip, 'end').session.outcome).toBe('ended');
  expect(play(slip, 'again').session.position).not.toHaveProperty('thought');
  for (const { session } of [asked, slip]) expect(readSession(session)).toEqual({ ok: true, value: session });
  for (const change of [{ thought: 11 }, { stage: 'choose', step: 0, difficulty: null }])
    expect(readSession({ ...slip.session, position: { ...slip.session.position, ...change } }).error.field).toBe(
      'position.thought',
    );
});
