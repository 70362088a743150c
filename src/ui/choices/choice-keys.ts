import { plainText } from '../../engine/core/plain-text';
import { isShortcut } from '../game/keys';

/** After this long, a key begins another answer. */
const TYPING_PAUSE_MS = 1500;

const STEPS: Readonly<Record<string, number | undefined>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const comparable = (text: string): string => plainText(text).replace(/,/g, '.').replace(/ /g, '').toLowerCase();

/**
 * Moves the focus among four choices, by the arrows or by typing an answer. Enter then presses it. The keys 1 to 4 do
 * not stand for places, since a child who types 3 means three.
 */
export class ChoiceKeys {
  private typed = '';
  private typedAt = 0;

  /** Forgets what was typed. */
  reset(): void {
    this.typed = '';
  }

  /** Handles a key in the group of buttons, which has one for each choice. */
  onKeyDown(event: KeyboardEvent, choices: readonly string[]): void {
    const { key } = event;
    const step = STEPS[key];
    if (isShortcut(event) || !(step || /^([-−.,/r\p{Nd}]|Backspace)$/u.test(key))) return;
    event.preventDefault();
    event.stopPropagation();
    const group = event.currentTarget as HTMLElement;
    const buttons = [...group.querySelectorAll('button')];
    const from = buttons.indexOf(event.target as HTMLButtonElement);
    const sign = key.match(/Left|Right/) && getComputedStyle(group).direction === 'rtl' ? -1 : 1;
    const to = step
      ? from < 0
        ? 0
        : (from + sign * step + buttons.length) % buttons.length
      : this.find(event, choices);
    (buttons[to] ?? group).focus();
  }

  /** The place of the choice that has been typed, or -1. Part of one does not count, or 5 would be taken for 56. */
  private find({ key, timeStamp }: KeyboardEvent, choices: readonly string[]): number {
    const before = timeStamp - this.typedAt < TYPING_PAUSE_MS ? this.typed : '';
    const texts = choices.map(comparable);
    // A slow typist may go on with an answer after any pause.
    const isBegun = texts.some(text => text.startsWith(this.typed + comparable(key)));
    this.typed = key === 'Backspace' ? this.typed.slice(0, -1) : (isBegun ? this.typed : before) + comparable(key);
    this.typedAt = timeStamp;
    return this.typed ? texts.indexOf(this.typed) : -1;
  }
}
