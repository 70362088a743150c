import type { TitledSession } from '../../../engine/reports/title';
import type { MessageTable } from '../../../locales/loaded-languages';
import type { Translator } from '../../../locales/translator';
import type { NoticeKey } from './message';
import { element } from './plain-elements';
import { TOP_BAR_HEIGHT } from './visible-height';

const DIALOG = {
  // Not `fixed`: centred in an LMS's tall frame, the dialog could be out of view and could not be scrolled to.
  position: 'absolute',
  margin: '0 auto',
  scrollMarginTop: `${TOP_BAR_HEIGHT}px`,
  width: 'min(720px, 100vw - 12px)',
  height: 'min(680px, min(100vh, var(--lms-room, 100vh)) - 12px)',
  maxWidth: 'none',
  maxHeight: 'none',
  padding: '0',
  border: '0',
  background: 'none',
};

/** Shows a `<math-hand-in>` for some games over an element of the page. `strings` are the game's. */
export function showResultDialog(
  sessions: readonly TitledSession[],
  { text, lang }: Translator<NoticeKey | 'close'>,
  strings: MessageTable | undefined,
  over: HTMLElement,
): void {
  const top = `${over.getBoundingClientRect().top + scrollY}px`;
  const dialog = element('dialog', { lang, className: 'math-lms-code' }, { ...DIALOG, top });
  const handIn = Object.assign(document.createElement('math-hand-in' as string), {
    sessions,
    size: 'fill',
    buttons: ['back'],
    strings: { handInCopy: text('lmsCopy'), handInCopied: text('lmsCopied'), ...strings, back: text('close') },
  });
  handIn.addEventListener('math-back', () => dialog.close());
  dialog.setAttribute('aria-label', text('lmsCode'));
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  handIn.toggleAttribute('autofocus', true);
  dialog.append(handIn);
  dialog.scrollIntoView({ block: 'nearest' });
}
