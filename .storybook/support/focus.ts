// A game takes the focus as it is played. When a script plays it, that would take the keys from whoever is typing.

/** Lets a window's scripts move the focus only while `mayMove` holds, or while they answer a real press. */
export function guardFocus(view: typeof window, mayMove: () => boolean): void {
  let press: Event | undefined;
  view.addEventListener('mousedown', event => event.isTrusted && (press = event), true);
  // An event has a phase only while it is being handled.
  const isAllowed = (): boolean => mayMove() || Boolean(press?.eventPhase);
  const guard = (prototype: object, name: string): void => {
    const real = prototype[name];
    prototype[name] = function (...given: unknown[]) {
      return isAllowed() && real.apply(this, given);
    };
  };
  guard(view.HTMLElement.prototype, 'focus');
  // Selecting a field's text moves the focus too, and copying it would replace what is on the clipboard.
  guard(view.HTMLInputElement.prototype, 'select');
  guard(view.HTMLTextAreaElement.prototype, 'select');
  guard(view.Document.prototype, 'execCommand');
  // A dialog takes the focus without calling `focus`, unless it is inert.
  const { showModal } = view.HTMLDialogElement.prototype;
  view.HTMLDialogElement.prototype.showModal = function () {
    this.inert = !isAllowed();
    showModal.call(this);
    this.inert = false;
  };
}

/** Whether the focus is in a field of Storybook itself, such as a control. */
export function isControlInUse(): boolean {
  return frameElement?.ownerDocument.activeElement?.matches('input, textarea, select') ?? false;
}

/** Puts a text in a field, as typing does, but with no need for the focus. */
export function fillField(field: HTMLInputElement, text: string): void {
  const { FocusEvent, InputEvent } = field.ownerDocument.defaultView;
  field.dispatchEvent(new FocusEvent('focusin', { bubbles: true, composed: true }));
  field.value = text;
  field.dispatchEvent(new InputEvent('input', { bubbles: true, composed: true }));
}

/** Presses a key on an element, with no need for the focus. */
export function pressKey(element: HTMLElement, key: string): void {
  const { KeyboardEvent } = element.ownerDocument.defaultView;
  const send = (type: string): boolean =>
    element.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true, composed: true, cancelable: true }));
  if (send('keydown') && key === 'Enter') {
    if (element.matches('input')) (element as HTMLInputElement).form?.requestSubmit();
    else element.click();
  }
  send('keyup');
}
