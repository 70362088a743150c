import type { ViewElement } from '../frame/view';

/** An element that can be a form control. Its class needs `static formAssociated = true`. */
export interface FormElement extends ViewElement {
  readonly name?: string;
  readonly required?: boolean;
  readonly disabled?: boolean;
}
