import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { recordOf } from '../../../test/support/records';
import { attributeName, bondGame, ELEMENT_SETTINGS, mysteryGame, quizGame, raceGame, tallyOf } from '..';
import { checkingQuestions } from '../topics/any-questions';
import { withRoles } from '../settings/roles';
import { drillFor } from './drills';
import { lmsRulesFor } from './marking';
import { settingsFor } from './settings';
import { settingsCheckFor } from './settings-checks';
import { summaryFor } from './summaries';

const fixture = game => JSON.parse(readFileSync(`test/fixtures/session-v1-${game}.json`, 'utf8'));
const summary = (...sessions) => summaryFor(sessions[0].game)(sessions, tallyOf(sessions)).filter(Boolean);

test.each([bondGame, mysteryGame, quizGame, raceGame])(
  '$name plays by the settings and the check that are listed for it',
  game => {
    expect(game.settings).toEqual(checkingQuestions(withRoles(settingsFor(game.name), 'rule', 'player-rule')));
    expect(game.check).toBe(settingsCheckFor(game.name));
    expect(typeof game.drill).toBe(typeof drillFor(game.name));
  },
);

/** These give an element its data, and are no settings. */
const DATA_ATTRIBUTES = ['for', 'sessions', 'memory', 'states'];

test('each element declares an attribute for each of its settings', () => {
  const { modules } = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8'));
  const declared = modules.flatMap(({ declarations }) => declarations);
  expect(declared.map(({ tagName }) => tagName).sort()).toEqual(Object.keys(ELEMENT_SETTINGS).sort());
  for (const { tagName, attributes } of declared) {
    const names = attributes.map(({ name }) => name).filter(name => !DATA_ATTRIBUTES.includes(name));
    expect(names.sort(), tagName).toEqual(Object.keys(ELEMENT_SETTINGS[tagName]).map(attributeName).sort());
  }
});

describe('the summary', () => {
  test('of <math-game> leaves out a share that has no answers', () => {
    expect(summary(recordOf(bondGame, {}, '+-+'))).toEqual([
      { text: 'lineCorrect', numbers: [3, 3] },
      { text: 'lineWrong', numbers: [10] },
      { text: 'lineHigh', share: 0 },
      { text: 'lineLow', share: 1 },
    ]);
    expect(summary(recordOf(bondGame, {}, '')).map(({ text }) => text)).toEqual(['lineCorrect', 'lineWrong']);
  });

  test('of races adds them up, and names the missed facts and each choice of time', () => {
    const races = [1, 2, 'off'].map(timeFactor => recordOf(raceGame, { timeFactor }, timeFactor === 1 ? '+-' : '+'));
    expect(summary(...races).slice(0, 4)).toEqual([
      { text: 'linePoints', values: { n: 3 } },
      { text: 'lineRounds', values: { n: 3 } },
      { text: 'lineAccuracy', share: 0.75 },
      { text: 'lineRate', values: { n: 30 } },
    ]);
    expect(summary(...races).slice(4)).toEqual([
      { text: 'lineMissed', problems: [{ operator: 'add', operands: [0, 2] }] },
      { text: 'timeMore', values: { n: 2 } },
      { text: 'timeOff' },
    ]);
  });

  test('of <mystery-number> has a line for each result', () => {
    const session = fixture('mystery-number');
    const attempts = [null, 7].map(revealed => ({ given: 20, revealed }));
    expect(summary({ ...session, attempts })).toEqual([
      { text: 'lineImpossible', values: { given: 20 } },
      { text: 'lineRevealed', values: { given: 20, n: 7 } },
    ]);
    expect(summary({ ...session, attempts: [] })).toEqual([{ text: 'revealCount', values: { count: 0 } }]);
  });
});

test.each([
  ['math-game', { operator: 'add', operands: [5, 6], expected: 12 }, 'bond_12', false],
  ['mathmatic-race', { operator: 'multiply', operands: [8, 7] }, 'multiply_8_7', true],
  ['mystery-number', { difficulty: 'easy' }, 'trick_easy', false],
])('in an LMS, %s names %j as %s', (game, attempt, id, breaksBetweenRounds) => {
  const lms = lmsRulesFor(game);
  const session = fixture(game);
  expect(lms.interactionId(attempt)).toBe(id);
  expect([1, 0].map(msLeft => lms.isBreak({ ...session, position: { msLeft } }))).toEqual([false, breaksBetweenRounds]);
});
