import { Feature } from '../../browser/feature';
import type { ViewElement } from '../frame/view';

/** An element that can be a form control. Its class needs `static formAssociated = true`. */
export interface FormElement extends ViewElement {
  readonly name?: string;
  readonly required?: boolean;
  readonly disabled?: boolean;
}

/** What makes an element a form control. It has the writer of result codes. */
export const FORMS = new Feature(() => import('./forms'));

/** Whether an element needs that. A fieldset may disable it at any time. */
export function usesForm({ name, required, disabled, host }: FormElement): unknown {
  return name || required || disabled || host.closest('fieldset');
}
