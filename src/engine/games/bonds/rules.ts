import type { Span } from '../../core/numbers';
import type { BondSettings } from './settings';

/** The highest number button. The buttons start at 1. */
export function topButton({ difficulty }: BondSettings): number {
  return { easy: 5, medium: 9, hard: 20 }[difficulty];
}

/** The Puzzle Numbers that the buttons can make. */
export function puzzleSpan(settings: BondSettings): Span {
  const top = topButton(settings);
  return settings.doubles ? [2, 2 * top] : [3, 2 * top - 1];
}

/** A pair of buttons that makes the Puzzle Number. It keeps the player's first pick where it can. */
export function workingPair(settings: BondSettings, puzzleNumber: number, firstPick: number): [number, number] {
  const top = topButton(settings);
  const rest = puzzleNumber - firstPick;
  const usable = rest >= 1 && rest <= top && (settings.doubles || rest !== firstPick);
  const first = usable ? firstPick : Math.floor((puzzleNumber - (settings.doubles ? 0 : 1)) / 2);
  return [first, puzzleNumber - first];
}
