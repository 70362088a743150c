import { expect, test } from 'vitest';
import { readSettings } from '../settings/read-settings';
import { back, forward, secondsOn, showCell, swap, timeUp, toggleAll, toggleTricky } from './moves';
import { BOARD_SETTINGS } from './settings';
import { newBoard, readBoardState } from './state';

const rulesOf = raw => readSettings(BOARD_SETTINGS, { questions: 2, ...raw }).value;
const at = (screen, more) => ({ ...newBoard('a'), screen, ...more });
const nameOf = ({ screen, index, shown }) =>
  ({ question: `Q${index}`, answer: `A${index}`, review: `R${shown.length}` })[screen] ?? screen;

/** The screens that one move leads through, until it changes nothing or the test fails. */
function walk(state, move, rules, goesOn = () => true) {
  const next = goesOn(state) ? move(state, rules) : state;
  return next === state ? [state] : [state, ...walk(next, move, rules, goesOn)];
}

const names = states => states.map(nameOf).join(' ');

test.each([
  [{}, 'welcome Q0 A0 Q1 A1 R0 R1 R2 end', 'end R2 R1 R0 A1 Q1 A0 Q0'],
  [{ reveal: 'end', panels: 3 }, 'welcome Q0 Q1 R0 R3 R6 end', 'end R6 R3 R0 Q1 Q0'],
  [{ questionSeconds: 9 }, 'welcome Q0 A0 Q1 A1 R0 R1 R2 end', 'end R2 R1 R0 Q1 Q0'],
  [{ questionSeconds: 9, reveal: 'each' }, 'welcome Q0 A0 Q1 A1 R0 R1 R2 end', 'end R2 R1 R0 A1 Q1 A0 Q0'],
])('with %j, forward and back go through the whole starter', (raw, onwards, backwards) => {
  const states = walk(newBoard('a'), forward, rulesOf(raw));
  expect([names(states), names(walk(states.at(-1), back, rulesOf(raw)))]).toEqual([onwards, backwards]);
  for (const state of states) expect(readBoardState(JSON.parse(JSON.stringify(state)), rulesOf(raw)).ok).toBe(true);
});

test.each([
  [{}, 'Q0'],
  [{ questionSeconds: 9 }, 'Q0 Q1 R0'],
  [{ questionSeconds: 9, reveal: 'end' }, 'Q0 Q1 R0'],
  [{ questionSeconds: 9, reveal: 'each' }, 'Q0 A0 Q1 A1 R0'],
])('with %j, the timer goes through %s', (raw, screens) => {
  const rules = rulesOf(raw);
  expect(names(walk(at('question'), timeUp, rules, state => secondsOn(state, rules)))).toBe(screens);
});

test('an answer that a press has shown waits for the next press, and the tables check has its six seconds', () => {
  const rules = rulesOf({ preset: 'tables-check' });
  expect(['question', 'answer'].map(screen => secondsOn(at(screen), rules))).toEqual([6, null]);
});

test('the review shows answers in any order, and forward goes on from the first hidden one', () => {
  const rules = rulesOf({ panels: 2 });
  const picked = showCell(showCell(showCell(at('review'), 5), 0), 5);
  expect([picked.shown, forward(picked, rules).shown, back(picked, rules).shown]).toEqual([[0, 5], [0, 5, 1], [0]]);
  const all = toggleAll(picked, rules);
  expect([[...all.shown].sort(), toggleAll(all, rules).shown]).toEqual([[0, 1, 4, 5], []]);
});

test('a swap hides the answer again, and a second mark takes the first away', () => {
  expect(swap(at('answer', { index: 1 }), 2)).toMatchObject({ screen: 'question', swaps: [6] });
  const marked = ['a', 'b', 'a'].reduce(toggleTricky, at('question'));
  expect(marked.tricky).toEqual(['b']);
});

test.each([
  [null, 'state'],
  [at('lesson'), 'state.screen'],
  [at('question', { index: 2 }), 'state.index'],
  [at('question', { swaps: [1] }), 'state.swaps'],
  [at('review', { shown: [8] }), 'state.shown'],
  [at('end', { tricky: 'a' }), 'state.tricky'],
])('the state %j is refused for its %s', (state, field) => {
  expect(readBoardState(state, rulesOf()).error).toEqual({ code: 'field', field });
});
