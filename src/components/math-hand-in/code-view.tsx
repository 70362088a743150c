import { h, type VNode } from '@stencil/core';
import { button, UNTRANSLATED, type Content } from '../../ui/frame/box';
import { qrPicture } from '../../ui/qr/qr-code';
import type { Code } from './code';
import { playerOf, summaryOf } from './labels';
import type { Screen } from './screen';

/** What the list of results adds to the code on screen. */
export interface ListExtras {
  /** The dates of the week that the code holds. */
  readonly week?: string;
  /** What to say in place of "Show this code to your teacher." */
  readonly task?: string;
  readonly isDone?: boolean;
  /** The button for other results. */
  readonly others?: Content;
  /** The button to continue with. */
  readonly next?: Content;
}

/** A button. `kind` is its class, and the state of its part. */
export function action(label: string, onPress: () => unknown, kind: string = ''): VNode {
  return button(`hand-in-button ${kind}`.trim(), kind, label, () => void onPress());
}

/** The Back button, if the page asks for one. */
export function backButton(screen: Screen): Content {
  return screen.offers('back') && action(screen.view.i18n.text('back'), () => screen.element.mathBack.emit(null));
}

function qrFigure({ view, part }: Screen, code: Code): VNode {
  const { text } = view.i18n;
  const picture = code.picture(part);
  const total = code.parts.length;
  return (
    <figure key="qr" style={{ '--_squares': `${picture.size}` }}>
      {qrPicture(picture, text('handInShow'))}
      {total > 1 && (
        <figcaption part="qr-caption">
          <span>{text('handInPart', { n: part + 1, total })}</span>
        </figcaption>
      )}
    </figure>
  );
}

function ways(screen: Screen, code: Code): Content {
  const { view, status, copyField } = screen;
  const { text } = view.i18n;
  return [
    <div class="row" key="ways">
      {action(text('handInCopy'), () => screen.copy(code), 'copy')}
      {'share' in navigator && action(text('handInShare'), () => screen.share(code), 'share')}
      {action(text('playSaveFile'), () => screen.save(code), 'save')}
    </div>,
    <div role="status" class="status" key="status">
      {status && <p part="code-status">{status}</p>}
    </div>,
    !!copyField && (
      <textarea part="code-text" key="text" readOnly dir="ltr" aria-label={text('handInCopy')} value={copyField} />
    ),
  ];
}

/** A code, with whose it is and the ways to hand it in. */
export function codeView(screen: Screen, code: Code, { week, task, isDone, others, next }: ListExtras = {}): VNode {
  const { view } = screen;
  const { text } = view.i18n;
  const hasQr = code.parts.length > 0;
  const player = playerOf(code.records);
  const last = [next, backButton(screen)].filter(Boolean);
  return (
    <div class={{ code: true, 'with-qr': hasQr, 'two-rows': last.length > 0 }} key="code">
      <div class="who" key="who">
        <h2 part="code-name" dir="auto" tabindex={-1} {...(player && UNTRANSLATED)}>
          {player || text('playHandIn')}
        </h2>
        <p part="code-summary">{[week, summaryOf(view, code.records)].filter(Boolean).join(' · ')}</p>
      </div>
      {hasQr && qrFigure(screen, code)}
      <div class="ways" key="ways">
        <p part="code-task" class={{ task: true, done: !!isDone }}>
          {task ?? text(hasQr ? 'handInShow' : 'handInNoQr')}
        </p>
        {others}
        {ways(screen, code)}
        {last.length > 0 && (
          <div class="row last" key="last">
            {last}
          </div>
        )}
      </div>
    </div>
  );
}
