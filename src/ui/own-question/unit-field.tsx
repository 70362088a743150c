import { h } from '@stencil/core';
import { withoutUnit } from '../../engine/questions/notation/own-question';
import { readTypedNumber } from '../../engine/questions/typed-number';
import type { Given } from '../../engine/record/sum-attempt';
import type { InputAttributes } from '../answer/answer-field';
import { EquationField } from '../equation/equation-field';
import { wordingOf } from '../equation/typeset';
import type { Content } from '../frame/box';
import { QUESTION_ID } from '../game/screen';

/** Whether a language writes a currency's sign before the amount. */
const putsCurrencyFirst = (lang: string): boolean =>
  /^\P{Nd}+\p{Nd}/u.test((1).toLocaleString(lang, { style: 'currency', currency: 'EUR' }));

/** The answer field of an author's question. It shows the question's unit, and takes an answer with or without it. */
export class UnitField extends EquationField {
  /** The open question's unit, or empty text. */
  unit = '';

  override get typed(): Given | null {
    if (this.openSum().operator === 'equation') return super.typed;
    return readTypedNumber(withoutUnit(this.input?.value ?? '', this.unit), wordingOf(this.view).lang);
  }

  protected override read(text: string): string | null {
    return super.read(withoutUnit(text, this.unit));
  }

  protected override fields(common: InputAttributes): Content {
    const { unit } = this;
    if (!unit) return super.fields(common);
    const fields = super.fields({ ...common, 'aria-describedby': `${QUESTION_ID} unit` } as InputAttributes);
    const label = (
      <bdi part="unit" class="unit" id="unit" key="unit">
        {unit}
      </bdi>
    );
    return /^\p{Sc}$/u.test(unit) && putsCurrencyFirst(wordingOf(this.view).lang) ? [label, fields] : [fields, label];
  }
}
