// How values and a validation message reach a form: through `ElementInternals`, or else through inputs of their own.
import { internalsOf } from '../../browser/internals';

/** An element's tie to its form. */
export interface FormLink {
  readonly form: HTMLFormElement | null;
  /** Sets the values to post, and the message that blocks the form, or empty text. */
  set(values: readonly (readonly [name: string, value: string])[], message: string): void;
}

/** What both kinds of tie have for a page to read. */
type Validation = Pick<HTMLInputElement, (typeof SHARED)[number]>;

const SHARED = ['form', 'validity', 'validationMessage', 'willValidate', 'checkValidity', 'reportValidity'] as const;

/** Scripts that go through a form's `elements` expect these on every control. */
function share(host: HTMLElement, source: Validation): void {
  for (const name of SHARED) {
    const get = (): unknown => {
      const member = source[name];
      return typeof member === 'function' ? member.bind(source) : member;
    };
    Object.defineProperty(host, name, { get });
  }
}

/* eslint-disable kit/compatible -- `linkToForm` gives a browser that lacks these the inputs instead. */
function throughInternals(host: HTMLElement): FormLink {
  const internals = internalsOf(host) as ElementInternals;
  share(host, internals);
  return {
    get form() {
      return internals.form;
    },
    set(values, message) {
      const data = new FormData();
      for (const [name, value] of values) data.append(name, value);
      internals.setFormValue(data);
      const anchor = host.shadowRoot?.querySelector<HTMLElement>('[data-focus]') ?? undefined;
      internals.setValidity({ valueMissing: message !== '' }, message, anchor);
    },
  };
}

/* eslint-enable kit/compatible */

/** A browser shows a message only at an input that it can focus, so the mark's is transparent and not hidden. */
function throughInputs(host: HTMLElement, slot: string): FormLink {
  const inputs = ['text', 'hidden'].map(type => Object.assign(document.createElement('input'), { type, slot }));
  const [first] = inputs;
  Object.assign(first, { tabIndex: -1, inputMode: 'none' }).setAttribute('aria-hidden', 'true');
  first.style.cssText = 'position:absolute;width:1px;height:1px;padding:0;border:0;opacity:0;pointer-events:none';
  first.addEventListener('beforeinput', event => event.preventDefault());
  share(host, first);
  return {
    get form() {
      return first.form;
    },
    set(values, message) {
      const formId = host.getAttribute('form');
      for (const [place, input] of inputs.entries()) {
        const [name, value] = values[place] ?? ['', ''];
        // A form's reset puts the default value back.
        Object.assign(input, { name, value, defaultValue: value });
        if (formId) input.setAttribute('form', formId);
        if (input.parentNode !== host) host.append(input);
      }
      first.setCustomValidity(message);
    },
  };
}

/** Ties an element to its form. `slot` is where an older browser's inputs go. */
export function linkToForm(host: HTMLElement, slot: string): FormLink {
  // eslint-disable-next-line kit/compatible -- This is the test for it.
  const isSupported = typeof ElementInternals === 'function' && 'setFormValue' in ElementInternals.prototype;
  return isSupported && 'attachInternals' in host ? throughInternals(host) : throughInputs(host, slot);
}
