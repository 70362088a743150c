import { isSubmitKey } from '../../src/browser/enter-key';
import { plainText } from '../../src/engine/plain-text';
import { IDENTITY_SETTINGS, readSetting } from '../../src/engine/settings';
import { describeAccepts } from '../../src/locales/errors';
import { button, el } from '../shared/dom';
import type { PlayWords } from './words';

/** The card that asks for a name. It is no form, since a sandboxed frame cannot submit one. */
export function nameCard(words: PlayWords, suggestion: string, onName: (name: string) => void): HTMLElement {
  const hint = el('p', { id: 'name-hint', class: 'wrong', role: 'alert' });
  const field = el('input', {
    id: 'name',
    value: suggestion,
    dir: 'auto',
    autocomplete: 'off',
    autocapitalize: 'words',
    spellcheck: 'false',
    enterkeyhint: 'go',
    required: true,
    'aria-describedby': hint.id,
    onkeydown(event: KeyboardEvent) {
      if (!isSubmitKey(event)) return;
      event.preventDefault();
      submit();
    },
  });
  function submit(): void {
    const { player } = IDENTITY_SETTINGS;
    const name = plainText(field.value) ? readSetting(player, field.value.replace(/\s+/g, ' ')) : null;
    if (name) return onName(name);
    hint.textContent = name === null ? words.text('playAskName') : describeAccepts(words, player.accepts);
    field.setAttribute('aria-invalid', 'true');
    field.focus();
  }
  const label = el('label', { for: field.id, class: 'question' }, words.text('playAskName'));
  return el('div', { class: 'card' }, label, field, hint, button(words.text('next'), submit, { class: 'main' }));
}

/** The card that asks whether the same child still holds the device. */
export function stillCard({ text }: PlayWords, name: string, onYes: () => void, onNo: () => void): HTMLElement {
  return el(
    'div',
    { class: 'card', role: 'group', 'aria-labelledby': 'still' },
    el('p', { id: 'still', class: 'question' }, text('playStill', { name })),
    el('div', { class: 'row' }, button(text('yes'), onYes, { class: 'main' }), button(text('no'), onNo)),
  );
}

/** Warns that a new game erases a result that was not saved. */
export function warnUnsaved({ text }: PlayWords, onHandIn: () => void, onNewGame: () => void): void {
  const closeAnd = (action?: () => void) => (): void => {
    dialog.close();
    action?.();
  };
  const dialog: HTMLDialogElement = el(
    'dialog',
    { class: 'card', role: 'alertdialog', 'aria-labelledby': 'unsaved', onclose: () => dialog.remove() },
    el('p', { id: 'unsaved', class: 'question' }, text('playUnsaved')),
    el(
      'div',
      { class: 'row' },
      button(text('playHandIn'), closeAnd(onHandIn), { class: 'main' }),
      button(text('newGame'), closeAnd(onNewGame)),
      button(text('cancel'), closeAnd()),
    ),
  );
  // The second half of a double tap on New Game must not answer the warning.
  dialog.addEventListener('click', event => event.detail > 1 && event.stopPropagation(), { capture: true });
  document.body.append(dialog);
  dialog.showModal();
}
