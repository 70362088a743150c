import { isWithin } from '../../engine/core/numbers';
import { firstPick, type BondState } from '../../engine/games/bonds/moves';
import { topButton } from '../../engine/games/bonds/rules';
import { readTypedNumber } from '../../engine/questions/typed-number';
import { isShortcut, isSlotted } from '../../ui/game/keys';
import type { BondController } from './controller';

/** Turns presses and keys into picks, and holds the hint for a pick that was refused. */
export class Picker {
  /** The current hint. */
  hint: 'pickDifferent' | 'pickWithin' | null = null;
  /** Counts the current puzzle's hints, so that a screen reader announces a repeated one. */
  hints = 0;
  /** Counts the pairs that were picked, so that a lesson repeats its prompt after each wrong one. */
  pairs = 0;
  /** On `hard`, the number typed and not yet entered. */
  typed: number | null = null;
  /** Goes up with each pick, so that a double press picks once. With `doubles`, pressing a button twice is allowed. */
  turn = 0;

  constructor(private readonly controller: BondController) {}

  /** Clears the hint and the typed number, for a new game. */
  reset(): void {
    this.clear();
    this.hints = 0;
  }

  /** Picks a number. */
  pick(number: number): void {
    const state = this.controller.state as BondState;
    const [{ settings }, first] = [state.session, firstPick(state)];
    if (!settings.doubles || this.typed !== null) this.turn++;
    this.clear();
    if (!isWithin(number, 1, topButton(settings))) this.hint = 'pickWithin';
    else if (number === first && !settings.doubles) this.hint = 'pickDifferent';
    if (this.hint) this.hints++;
    else if (first !== null) [this.hints, this.pairs] = [0, this.pairs + 1];
    this.controller.play({ type: 'pick', number }, true);
  }

  /** Takes back the last typed digit, or else the first pick. */
  takeBack(): void {
    if (this.typed !== null) return this.type(Math.floor(this.typed / 10) || null);
    this.clear();
    this.controller.play({ type: 'unpick' }, true);
  }

  /** Digits pick, and Backspace takes back. Where buttons have two digits, Enter picks what was typed. */
  readonly onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    const digit = readTypedNumber(key);
    const used = digit !== null || key === 'Backspace' || (key === 'Enter' && this.typed !== null);
    if (!used || isShortcut(event) || isSlotted(event)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (digit !== null) this.onDigit(digit);
    else if (key === 'Enter') this.pick(this.typed as number);
    else this.takeBack();
  };

  private clear(): void {
    this.hint = null;
    this.typed = null;
  }

  private onDigit(digit: number): void {
    const { settings } = (this.controller.state as BondState).session;
    if (topButton(settings) < 10) this.pick(digit);
    else this.type(((this.typed ?? 0) % 10) * 10 + digit);
  }

  private type(typed: number | null): void {
    this.typed = typed;
    this.controller.view.update();
  }
}
