import { expect, test } from 'vitest';
import { EMPTY_MEMORY, memoriseAnswer, readResultCode, readSession, tallyOf, writeResultCode } from '..';
import { topicQuiz } from '../../../test/support/topic-records';
import { bestIn } from '../games/race/best';
import { isForOwnBest } from '../games/race/own-best';
import { RACE_SETTINGS } from '../games/race/settings';
import { summaryFor } from '../games/summaries';
import { stateOfCount } from '../questions/tally';
import { readSettings } from '../settings/read-settings';
import { rulesIn } from '../settings/roles';
import { mapOfRecords } from './fact-map';

const DAY = 864e5;
const quiz = (answers, questions = 1, marks = '+') => topicQuiz({ facts: '7x8', answers, questions }, marks);
const raceRules = raw => readSettings(rulesIn(RACE_SETTINGS), raw).value;

/** The box of 7 × 8 after each of some answers, given as their day and mark. */
function boxes(answers, ...steps) {
  let memory = EMPTY_MEMORY;
  return steps.map(step => {
    const session = quiz(answers, 1, step[1]);
    memory = memoriseAnswer(memory, session, session.attempts[0], step[0] * DAY);
    return memory.facts.multiply_7_8[0];
  });
}

test('it takes two chosen answers in a row to move a fact up, where one typed answer does', () => {
  expect(boxes('type', '0+', '1+')).toEqual([1, 2]);
  expect(boxes('choose', '0+', '0+', '1+', '1+', '1+', '9+', '9+')).toEqual([1, 1, 1, 2, 2, 2, 3]);
  expect(boxes('choose', '0+', '1+', '1-', '2+', '3+', '4+')).toEqual([1, 1, 0, 1, 1, 2]);
});

test('a tap sets no pace for typing, and a damaged list of chosen facts is ignored', () => {
  const session = quiz('choose');
  const memory = memoriseAnswer({ ...EMPTY_MEMORY, chosenOnce: 7 }, session, session.attempts[0], 0);
  expect(memory).toEqual({ ...EMPTY_MEMORY, facts: { multiply_7_8: [1, 0] }, chosenOnce: [] });
});

test('a fact is fluent after twice as many chosen answers as typed ones', () => {
  const inAnalysis = session => stateOfCount(tallyOf([session]).facts.get('multiply_7_8'));
  const inMap = session => mapOfRecords([session]).states.get('multiply_7_8');
  expect([quiz('type'), quiz('choose'), quiz('choose', 2)].map(inAnalysis)).toEqual(['fluent', 'right', 'fluent']);
  expect([quiz('type', 2), quiz('choose', 3), quiz('choose', 4)].map(inMap)).toEqual(['fluent', 'right', 'fluent']);
  expect(inAnalysis(quiz('choose', 1, '-'))).toBe('missed');
});

test('chosen answers add half each to the typed ones of an earlier game', () => {
  const afterTyping = count => mapOfRecords([quiz('type'), quiz('choose', count)]).states.get('multiply_7_8');
  expect([1, 2].map(afterTyping)).toEqual(['right', 'fluent']);
});

test('the summary and the result code say that answers were chosen', () => {
  const says = session =>
    summaryFor('math-quiz')([session], tallyOf([session])).some(line => line.text === 'lineChosen');
  expect([quiz('type'), quiz('choose')].map(says)).toEqual([false, true]);
  expect(readResultCode(writeResultCode([quiz('choose')])).value[0].settings.answers).toBe('choose');
});

test('a record from before the setting was typed', () => {
  const { answers, ...settings } = quiz('type').settings;
  expect(readSession({ ...quiz('type'), settings }).value.settings.answers).toBe(answers);
});

test('a best from before the setting still counts, for typed races only', () => {
  const memory = { ...EMPTY_MEMORY, bests: { r5whql: [9, 1000] } };
  expect(['type', 'choose'].map(answers => bestIn(memory, raceRules({ target: 9, answers })))).toEqual([
    [9, 1000],
    undefined,
  ]);
});

test('only one timed round with the ghost is a race for one’s own best', () => {
  const best = { remember: true, rounds: 1 };
  const all = [best, { ...best, rounds: 2 }, { ...best, remember: false }, { ...best, roundSeconds: 'off' }];
  expect(all.map(raceRules).map(isForOwnBest)).toEqual([true, false, false, false]);
});
