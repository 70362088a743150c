import { h } from '@stencil/core';
import { pageLang } from '../../browser/nearest-lang';
import { withoutUnit } from '../../engine/questions/own-question';
import type { Given } from '../../engine/record/sum-attempt';
import type { EquationField } from '../equation/equation-field';
import type { Content } from '../frame/box';
import { QUESTION_ID } from '../game/screen';
import type { AnswerField, InputAttributes } from './answer-field';

/** The answer field of an author's question. */
export interface OwnField extends AnswerField<Given> {
  /** The open question's unit, or empty text. It is shown, and an answer counts with or without it. */
  unit: string;
  /** Where a checked answer stays in the field, its mark. Undefined in a quiz, whose field is emptied. */
  mark?: 'correct' | 'wrong' | '';
}

/** Whether a unit is a currency's sign, in a language that writes it before the amount. */
function comesFirst(unit: string, lang: string): boolean {
  const amount = (): string => (1).toLocaleString(lang, { style: 'currency', currency: 'EUR' });
  return /^\p{Sc}$/u.test(unit) && amount().startsWith('€');
}

/** Makes such a field from the class for whole numbers, or from the one for any answer. */
export function ownField(
  Base: typeof AnswerField<Given> | typeof EquationField,
  ...values: ConstructorParameters<typeof EquationField>
): OwnField {
  class Field extends (Base as typeof EquationField) implements OwnField {
    unit = '';
    mark?: OwnField['mark'];

    protected override textIn(input?: HTMLInputElement | null): string {
      return withoutUnit(super.textIn(input), this.unit);
    }

    protected override clear(): void {
      if (this.mark === undefined) super.clear();
    }

    protected override fields(common: InputAttributes): Content {
      const { unit, mark } = this;
      const state = {
        readOnly: mark === 'correct',
        'aria-invalid': mark === 'wrong' ? 'true' : undefined,
        'aria-describedby': unit ? `${QUESTION_ID} unit` : QUESTION_ID,
      };
      const fields = super.fields({ ...common, ...state });
      // Styles put a currency's sign first, since moving the field would close a tablet's keyboard.
      const first = comesFirst(unit, pageLang(this.view.element.host));
      const label = unit !== '' && (
        <bdi part="unit" class={{ unit: true, 'unit-first': first }} id="unit" key="unit">
          {unit}
        </bdi>
      );
      return [fields, label];
    }
  }
  return new Field(...values);
}
