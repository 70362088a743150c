import { correction, generate } from 'lean-qr/nano';
import { copyField } from '../../../browser/copy-text';
import { QR_PART_MS } from '../../../browser/qr-picture';
import { writeResultCode, writeResultCodeParts } from '../../../engine/codes/write-code';
import type { TitledSession } from '../../../engine/reports/title';
import type { Translator } from '../../../locales/translator';
import type { NoticeKey } from './message';
import { button, element } from './plain-elements';
import { TOP_BAR_HEIGHT } from './visible-height';

const DIALOG = {
  // Not `fixed`: centred in an LMS's tall frame, the dialog could be out of view and could not be scrolled to.
  position: 'absolute',
  margin: '0 auto',
  scrollMarginTop: `${TOP_BAR_HEIGHT}px`,
  boxSizing: 'border-box',
  // The rest of the window's height is for the name, the text and the buttons.
  width: 'clamp(240px, min(100vh, var(--lms-room, 100vh)) - 160px, 520px)',
  maxWidth: 'calc(100vw - 12px)',
  maxHeight: 'calc(100vh - 12px)',
  padding: '8px',
  border: '1px solid',
  borderRadius: '10px',
  background: '#fff',
  color: '#1c1d33',
  colorScheme: 'light',
  overflowWrap: 'anywhere',
  textAlign: 'center',
};
const PICTURE = { display: 'block', width: '100%', imageRendering: 'pixelated' };
const FIELD = { display: 'block', boxSizing: 'border-box', width: '100%', marginTop: '6px', resize: 'none' };

/** The bytes in a QR code of version 22 at level M. The site's denser encoder would make this script 1.7 kB larger. */
const QR_BYTES = 778;

/** Shows the result code of some games over an element of the page, to be scanned or copied. */
export function showCodeDialog(
  sessions: readonly TitledSession[],
  { text, lang, dir }: Translator<NoticeKey | 'close'>,
  over: HTMLElement,
): void {
  const label = text('lmsCode');
  const name = sessions[0].player;
  const codes = writeResultCodeParts(sessions, QR_BYTES).map(part =>
    generate(part, { minCorrectionLevel: correction.M }),
  );
  const picture = element('canvas', {}, PICTURE);
  picture.setAttribute('role', 'img');
  let turn = 0;
  const showNextPart = (): void => codes[turn++ % codes.length].toCanvas(picture, { off: [255, 255, 255] });
  showNextPart();
  const timer = setInterval(showNextPart, QR_PART_MS);

  const field = element('textarea', { value: writeResultCode(sessions), readOnly: true, rows: 2, dir: 'ltr' }, FIELD);
  const copy = button(text('lmsCopy'), async () => {
    if (await copyField(field)) copy.textContent = `✓ ${text('lmsCopied')}`;
    copy.focus();
  });
  field.setSelectionRange(0, 0);
  const top = `${over.getBoundingClientRect().top + scrollY}px`;
  const dialog = element('dialog', { lang, dir, className: 'math-lms-code' }, { ...DIALOG, top });
  const heading = element('strong', { textContent: name ?? label, dir: 'auto' });
  dialog.append(
    heading,
    picture,
    copy,
    button(text('close'), () => dialog.close()),
    field,
  );
  for (const labelled of [dialog, picture, field]) labelled.setAttribute('aria-label', label);
  dialog.addEventListener('close', () => {
    clearInterval(timer);
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  copy.focus({ preventScroll: true });
  dialog.scrollIntoView({ block: 'nearest' });
}
