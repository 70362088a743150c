import type { View } from '../frame/view';
import css from './disabler.css';
import type { FormElement } from './form-element';

const CONTROLS = 'button:enabled, input:enabled';

/** Disables what is inside an element, when the element or a fieldset around it is disabled. */
export class Disabler {
  private readonly disabledControls: Set<HTMLButtonElement> = new Set();
  private wasDisabled = false;

  constructor(private readonly view: View) {}

  get isDisabled(): boolean {
    const { disabled, host } = this.view.element as FormElement;
    return !!disabled || host.closest('fieldset:disabled') !== null;
  }

  /** Follows the fieldsets and stops presses until `signal` aborts. */
  connect(signal: AbortSignal): void {
    const { host } = this.view.element;
    const observer = new MutationObserver(() => this.view.update());
    for (let set = host.closest('fieldset'); set; set = set.parentElement?.closest('fieldset') ?? null)
      observer.observe(set, { attributeFilter: ['disabled'] });
    signal.addEventListener('abort', () => observer.disconnect());
    // A game also takes keys on its frame.
    for (const type of ['click', 'keydown'])
      host.addEventListener(type, event => this.isDisabled && event.stopPropagation(), { capture: true, signal });
  }

  /** Call after drawing. Says whether the element is disabled, or was until now. */
  apply(): boolean {
    const { isDisabled, wasDisabled, disabledControls, view } = this;
    const { host, disabled } = view.element as FormElement;
    // The browser goes by the attribute, and a framework may set only the property.
    if (host.hasAttribute('disabled') !== !!disabled) host.toggleAttribute('disabled');
    if (!isDisabled && !wasDisabled) return false;
    this.wasDisabled = isDisabled;
    view.styles.add(css);
    host.shadowRoot?.querySelector('.frame')?.toggleAttribute('data-disabled', isDisabled);
    for (const control of host.shadowRoot?.querySelectorAll<HTMLButtonElement>(CONTROLS) ?? [])
      disabledControls.add(control);
    for (const control of disabledControls) control.disabled = isDisabled;
    if (!isDisabled) disabledControls.clear();
    if (!wasDisabled) view.update();
    return true;
  }
}
