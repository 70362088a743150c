import type { InputAttributes } from '../../ui/answer/answer-field';
import type { Content } from '../../ui/frame/box';
import { UnitField } from '../../ui/own-question/unit-field';

/** The field of a question that stands alone. A checked answer stays in it, to be looked at or corrected. */
export class TryField extends UnitField {
  /** The mark of the answer in the field, or empty text. */
  mark: 'correct' | 'wrong' | '' = '';

  /** Empties the field. */
  erase(): void {
    this.reset();
    super.clear();
  }

  /** Selects the answer, so that the next try replaces it. */
  select(): void {
    this.input?.select();
  }

  protected override clear(): void {
    // `erase` does this.
  }

  protected override fields(common: InputAttributes): Content {
    const state = { readOnly: this.mark === 'correct', 'aria-invalid': this.mark === 'wrong' ? 'true' : undefined };
    return super.fields({ ...common, ...state });
  }
}
