// What each press does to a board. A move that does not apply gives the same state.
import { range } from '../core/numbers';
import { cellAt, panelCount, placeOf } from './cells';
import type { BoardRules } from './settings';
import type { BoardState } from './state';

/** How long an answer stays on a board that turns by itself. */
const ANSWER_SECONDS = 5;

/** A row's cells, with the first panel's last so that it becomes the one being discussed. */
const rowOf = (rules: BoardRules, index: number): number[] =>
  range(0, panelCount(rules) - 1)
    .map(panel => cellAt(index, panel))
    .reverse();

/** The cells whose answers the review still hides, row by row. */
export function hiddenCells({ shown }: BoardState, rules: BoardRules): number[] {
  const isShown = new Set(shown);
  return range(0, rules.questions - 1)
    .flatMap(index => rowOf(rules, index))
    .filter(cell => !isShown.has(cell));
}

function nextQuestion(state: BoardState, rules: BoardRules): BoardState {
  const index = state.index + 1;
  return index < rules.questions ? { ...state, screen: 'question', index } : { ...state, screen: 'review', shown: [] };
}

/** Shows the answer, or else what comes next. In the review it shows one more row of answers. */
export function forward(state: BoardState, rules: BoardRules): BoardState {
  switch (state.screen) {
    case 'welcome':
      return { ...state, screen: 'question' };
    case 'question':
      return rules.reveal === 'end' ? nextQuestion(state, rules) : { ...state, screen: 'answer' };
    case 'answer':
      return nextQuestion(state, rules);
    case 'review': {
      const hidden = hiddenCells(state, rules);
      const row = hidden.filter(cell => placeOf(cell).index === placeOf(hidden[0]).index);
      return row.length > 0 ? { ...state, shown: [...state.shown, ...row] } : { ...state, screen: 'end' };
    }
    default:
      return state;
  }
}

/** Undoes a step forward. It never shows an answer that the class may not have seen. */
export function back(state: BoardState, rules: BoardRules): BoardState {
  const { screen, index, shown } = state;
  const wasAnswered = rules.reveal === 'each' || (rules.reveal === null && rules.questionSeconds === 'off');
  const to = (earlier: number): BoardState => ({
    ...state,
    screen: wasAnswered ? 'answer' : 'question',
    index: earlier,
  });
  if (screen === 'answer') return { ...state, screen: 'question' };
  if (screen === 'end') return { ...state, screen: 'review' };
  if (screen !== 'review') return index > 0 ? to(index - 1) : state;
  if (shown.length === 0) return to(rules.questions - 1);
  const row = rowOf(rules, placeOf(shown[shown.length - 1]).index);
  return { ...state, shown: shown.filter(cell => !row.includes(cell)) };
}

/** The seconds until a screen turns by itself, or null when it waits for a press. */
export function secondsOn({ screen }: BoardState, { questionSeconds, reveal }: BoardRules): number | null {
  if (questionSeconds === 'off') return null;
  if (screen === 'question') return questionSeconds;
  return screen === 'answer' && reveal === 'each' ? ANSWER_SECONDS : null;
}

/** Turns a screen whose time is up. Only `reveal="each"` shows the answer then. */
export function timeUp(state: BoardState, rules: BoardRules): BoardState {
  return rules.reveal === 'each' ? forward(state, rules) : nextQuestion(state, rules);
}

/** Shows one answer in the review, and makes it the one being discussed. */
export function showCell(state: BoardState, cell: number): BoardState {
  return { ...state, shown: [...state.shown.filter(other => other !== cell), cell] };
}

/** Shows all the answers in the review, or hides them once they all show. */
export function toggleAll(state: BoardState, rules: BoardRules): BoardState {
  const hidden = hiddenCells(state, rules);
  return { ...state, shown: hidden.length > 0 ? [...state.shown, ...hidden] : [] };
}

/** Asks another question in a panel of the screen. */
export function swap(state: BoardState, panel: number): BoardState {
  return { ...state, screen: 'question', swaps: [...state.swaps, cellAt(state.index, panel)] };
}

/** Marks the question with an id as tricky, or takes that mark away. */
export function toggleTricky(state: BoardState, id: string): BoardState {
  const others = state.tricky.filter(other => other !== id);
  return { ...state, tricky: others.length < state.tricky.length ? others : [...others, id] };
}
