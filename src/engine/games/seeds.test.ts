// The questions that a seed gives are a promise to every page that uses one. The recordings are plain
// fixtures and not snapshots, so that `vitest -u` cannot rewrite them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { answerRace, begin, recordOf } from '../../../test/support/records';
import { quizPlayed } from '../../../test/support/sample-games';
import { bondGame, factId, mysteryGame, raceGame } from '..';
import { questionId, typedQuestion } from '../questions/question';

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

function quizQuestions(settings) {
  return quizPlayed(settings).attempts.map(attempt => questionId(typedQuestion(attempt)));
}

const WITH_FACTS = { facts: '7x8, 56/8, 9+6, 0x5' };

test.each([
  [
    'math-quiz',
    quizQuestions,
    [
      { preset: 'tables-check' },
      { operations: '+', sums: '10', missing: 'operand' },
      { tables: '7', factors: '11-99', operations: '× ÷', missing: 'mixed' },
      WITH_FACTS,
    ],
  ],
  [
    'mathmatic-race-no-repeats',
    settings => problems({ noRepeats: true, rounds: 8, roundSeconds: 60, ...settings }),
    [{ tables: '7', roundSeconds: 'off', target: 30 }, WITH_FACTS, { ...WITH_FACTS, noRepeats: false }],
  ],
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
