import type { BaseSession } from './session';

/** Whether a record's answers were chosen from four, so that a right one may be a guess. */
export function isChosen({ settings }: Pick<BaseSession, 'settings'>): boolean {
  return (settings as { answers?: unknown }).answers === 'choose';
}
