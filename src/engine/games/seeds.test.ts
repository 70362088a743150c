// The questions that a seed gives are a promise to every page that uses one. The recordings are plain
// fixtures and not snapshots, so that `vitest -u` cannot rewrite them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { answerRace, begin, recordOf } from '../../../test/support/records';
import { bondGame, factId, mysteryGame, raceGame } from '..';

const SEEDS = ['week-3', '1', 'Zoë 🙂'];
const DIFFICULTIES = ['easy', 'medium', 'hard'];

function puzzles(settings) {
  return recordOf(bondGame, settings, '+'.repeat(25)).attempts.map(attempt => attempt.expected);
}

function problems(settings) {
  let state = begin(raceGame, settings);
  while (state.phase !== 'over') state = answerRace(state, true, 9000);
  return state.session.attempts.map(factId);
}

function tricks(settings) {
  let state = begin(mysteryGame, settings);
  return [0, 1, 2].map(() => {
    const text = state.steps.map(({ operation, amount }) => `${operation}_${amount}`).join(',');
    state = ['cancel', 'again'].reduce((next, type) => mysteryGame.move(next, { type }, 0), state);
    return text;
  });
}

test.each([
  ['math-game', puzzles, [{ doubles: true }]],
  [
    'mathmatic-race',
    problems,
    [
      { tables: '7,8', operations: '× ÷', rounds: 5 },
      { sums: '10-20', rounds: 5 },
      { roundSeconds: 'off', target: 20 },
    ],
  ],
  ['mystery-number', tricks, [{ difficulty: 'medium', operations: 'add double halve' }]],
])('%s gives the recorded questions', (game, questions, more) => {
  const lines = SEEDS.flatMap(seed =>
    [...DIFFICULTIES.map(difficulty => ({ difficulty })), ...more].map(rules => {
      const settings = { seed, ...rules };
      return `${JSON.stringify(settings)}\n${questions(settings).join(' ')}\n`;
    }),
  );
  const recorded = readFileSync(`test/fixtures/seeds/${game}.txt`, 'utf8').replaceAll('\r\n', '\n');
  expect(lines.join('\n')).toBe(recorded);
});
