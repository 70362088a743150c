import { isWithin } from '../core/numbers';
import { fail, ok, type Result } from '../core/result';
import { badField, isCount, isText, oneOf } from '../core/shape';
import { panelCount, placeOf } from './cells';
import type { BoardRules } from './settings';

const SCREENS = ['welcome', 'question', 'answer', 'review', 'end'] as const;

/** The most entries in a list of a state. It bounds the work of restoring one. */
const MAX_ENTRIES = 2000;

/** Where a board has got to, as plain JSON. Only `seed`, `screen` and `index` are stable across releases. */
export interface BoardState {
  readonly seed: string;
  readonly screen: (typeof SCREENS)[number];
  /** The question on screen, or the last one that was, from 0. */
  readonly index: number;
  /** The cells whose question was swapped, in order. */
  readonly swaps: readonly number[];
  /** The ids of the questions that are marked as tricky. */
  readonly tricky: readonly string[];
  /** The cells whose answers the review shows. The last is the one being discussed. */
  readonly shown: readonly number[];
}

/** The state of a board that has not started. */
export function newBoard(seed: string): BoardState {
  return { seed, screen: 'welcome', index: 0, swaps: [], tricky: [], shown: [] };
}

/** Checks that a state suits a board with some rules. */
export function readBoardState(input: unknown, rules: BoardRules): Result<BoardState> {
  const isIndex = (value: unknown): boolean => isWithin(value, 0, rules.questions - 1);
  const isCell = (value: unknown): boolean =>
    isCount(value) && isIndex(placeOf(value).index) && placeOf(value).panel < panelCount(rules);
  const listOf = (test: typeof isCell) => (value: unknown) =>
    Array.isArray(value) && value.length <= MAX_ENTRIES && value.every(test);
  const field = badField(
    input,
    {
      seed: isText,
      screen: oneOf(SCREENS),
      index: isIndex,
      swaps: listOf(isCell),
      tricky: listOf(isText),
      shown: listOf(isCell),
    },
    'state',
  );
  return field === undefined ? ok(input as BoardState) : fail({ code: 'field', field });
}
