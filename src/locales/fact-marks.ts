import type { FactState } from '../engine/reports/fact-map';

/** The mark of each state, which tells it without colour in every language. */
export const MARKS: Readonly<Record<FactState, string>> = {
  known: '✓',
  learning: '…',
  fluent: '✓',
  right: '•',
  slow: '~',
  missed: '✕',
  unasked: '',
};
