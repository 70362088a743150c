import { byId, el, fill } from '../shared/dom';
import { explainMark } from './mark';
import { previewPage, type Order } from './pages';
import { qrPicture } from './qr';
import { divSnippet, iframeSnippet, linkTo, localReason, tagSnippet } from './snippets';

/** The preview waits for a pause in typing, since each change loads it afresh. */
const PREVIEW_DELAY_MS = 200;

const TEXTS = { link: linkTo, 'iframe-snippet': iframeSnippet, 'tag-snippet': tagSnippet, 'div-snippet': divSnippet };

const WARNINGS = {
  file: 'This page is a file on your computer, so its links and snippets will not work for pupils.',
  loopback: 'This page’s address works only on your computer, so its links and snippets will not work for pupils.',
};

let previewTimer: ReturnType<typeof setTimeout> | undefined;
let previewed: string | null | undefined;

function showPreview(order: Order | null): void {
  const srcdoc = order && previewPage(order);
  if (srcdoc === previewed) return;
  clearTimeout(previewTimer);
  // A new frame, unlike a new page in the old one, adds no step to the Back button.
  const shown = srcdoc
    ? el('iframe', { title: 'Preview', srcdoc })
    : el('p', {}, 'Fix the marked choice to see the game.');
  previewTimer = setTimeout(() => fill(byId('preview'), shown), previewed === undefined ? 0 : PREVIEW_DELAY_MS);
  previewed = srcdoc;
}

function showQr(link: string | null): void {
  const picture = link && qrPicture(link);
  for (const image of document.querySelectorAll<HTMLImageElement>('img.qr')) if (picture) image.src = picture;
  byId('qr').hidden = !picture;
  byId('no-qr').hidden = !link || Boolean(picture);
}

/** Shows the preview, link and snippets of an order. Without one, nothing can be copied or downloaded. */
export function showOutputs(order: Order | null): void {
  for (const [id, write] of Object.entries(TEXTS)) {
    byId<HTMLTextAreaElement>(id).value = order ? write(order.activity, location.href) : '';
  }
  const link = order && linkTo(order.activity, location.href);
  const open = byId<HTMLAnchorElement>('open');
  if (link) open.href = link;
  else open.removeAttribute('href');
  showQr(link);
  for (const action of document.querySelectorAll<HTMLButtonElement>('[data-copy], [data-download]')) {
    action.disabled = !order;
  }
  for (const status of byId('share').querySelectorAll('.done')) status.textContent = '';
  byId('mark').textContent = order && explainMark(order);
  showPreview(order);
}

/** Warns when links made here would not open on another device. */
export function warnIfLocal(): void {
  const reason = localReason(location.href);
  byId('local-warning').hidden = !reason;
  byId('local-reason').textContent = reason && WARNINGS[reason];
}

/** Copies a field's text, and gives what to tell the teacher. */
export async function copy(field: HTMLTextAreaElement): Promise<string> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return 'Copied.';
  } catch {
    // Pages served over plain HTTP have no clipboard object.
    return document.execCommand('copy') ? 'Copied.' : 'The text is selected. Copy it with Ctrl+C or ⌘C.';
  }
}
