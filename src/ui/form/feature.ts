import { Feature } from '../../browser/feature';
import type { FormElement } from './form-element';

/** What makes an element a form control. It has the writer of result codes. */
export const FORMS = new Feature(() => import('./forms'));

/** Whether an element needs that. A fieldset may disable it at any time. */
export function usesForm({ name, required, disabled, host }: FormElement): unknown {
  return name || required || disabled || host.closest('fieldset');
}
