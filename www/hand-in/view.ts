import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { qrPicture } from '../../src/browser/qr-picture';
import type { GameResult } from '../../src/storage/progress/result';
import { button } from '../shared/button';
import { DAY_MS } from '../../src/browser/days';
import { liveText } from '../shared/page';
import { isReadyToHandIn, type ShownCode } from './code';
import { nameOfResult, writeTime } from './result-labels';
import type { HandInScreen, HandInState } from './screen';
import { describeResults, scoreOfResult } from './translator';

/** The button for all that is not handed in, when the code on screen lacks some of it. */
function handInAll({ i18n, results, code }: HandInState, screen: HandInScreen): unknown {
  const waiting = results.filter(isReadyToHandIn);
  const shown = new Set(code?.results.map(({ session }) => session.id));
  if (waiting.every(({ session }) => shown.has(session.id))) return nothing;
  const label = waiting.length > 1 ? i18n.text('handInAll', { n: waiting.length }) : i18n.text('handInWaitingOne');
  return button(label, () => screen.show(waiting), code ? '' : 'main');
}

function qrFigure({ i18n: { text }, turn }: HandInState, { parts }: ShownCode): TemplateResult {
  const index = turn % parts.length;
  return html`
    <figure>
      ${guard([parts, index], () => qrPicture(parts[index], text('handInShow')))}
      <figcaption>${liveText(parts.length > 1 ? text('handInPart', { n: index + 1, total: parts.length }) : '')}</figcaption>
    </figure>
  `;
}

function writeWeek(lang: string, monday: number): string {
  return new Intl.DateTimeFormat(lang, { dateStyle: 'medium', timeZone: 'UTC' }).formatRange(
    monday * DAY_MS,
    (monday + 6) * DAY_MS,
  );
}

/** The button to continue with, once a code is handed in. */
function nextButton({ i18n: { text }, results }: HandInState, code: ShownCode, screen: HandInScreen): unknown {
  return code.monday !== undefined && results.some(isReadyToHandIn)
    ? button(text('handInNextWeek'), () => screen.showNextWeek(), 'main')
    : button(text('playNextPupil'), () => screen.host.nextPupil(), 'main');
}

function codeView(state: HandInState, code: ShownCode, screen: HandInScreen): TemplateResult {
  const { i18n, status, showsCopyField } = state;
  const { text } = i18n;
  const { host } = screen;
  const hasQr = code.parts.length > 0;
  const isDone = code.results.every(({ handedIn }) => handedIn);
  const task = isDone ? `✓ ${text('handedIn')}` : text(hasQr ? 'handInShow' : 'handInTooLong');
  return html`
    <div class="code ${hasQr ? 'with-qr' : ''}">
      <div class="who">
        <h2 dir="auto" translate="no" tabindex="-1">${host.player}</h2>
        ${code.monday === undefined ? nothing : html`<p>${liveText(writeWeek(i18n.lang, code.monday))}</p>`}
        <p>${liveText(describeResults(i18n, code.results))}</p>
      </div>
      ${hasQr ? qrFigure(state, code) : nothing}
      <div class="ways">
        <p class=${isDone ? 'done' : nothing}>${liveText(task)}</p>
        ${hasQr || isDone ? handInAll(state, screen) : button(text('handInByWeek'), () => screen.showNextWeek(), 'main')}
        <div class="row">
          ${button(text('handInCopy'), () => screen.copy(code))}
          ${'share' in navigator ? button(text('handInShare'), () => screen.share(code)) : nothing}
          ${button(text('playSaveFile'), () => screen.save(code))}
        </div>
        <p role="status">${liveText(status)}</p>
        ${showsCopyField ? html`<textarea readonly dir="ltr" aria-label=${text('handInCopy')} .value=${guard([code], () => screen.textOf(code))}></textarea>` : nothing}
        <div class="row">
          ${isDone ? nextButton(state, code, screen) : button(text('handInDone'), () => screen.confirm(code), hasQr ? 'main' : '')}
          ${button(text('back'), () => host.back())}
        </div>
      </div>
    </div>
  `;
}

function resultItem({ i18n, erasing }: HandInState, result: GameResult, screen: HandInScreen): TemplateResult {
  const { text, lang } = i18n;
  const { session, handedIn } = result;
  const when = writeTime(lang, session.startedAt);
  const waiting = text(session.outcome === 'playing' ? 'handInUnfinished' : 'handInWaiting');
  const asking = erasing === result;
  const buttons = asking
    ? [
        button(text('handInErase'), () => screen.erase(result), 'wrong'),
        button(text('cancel'), () => screen.askToErase(null), 'keep'),
      ]
    : [
        button(text('handInOpen'), () => screen.show([result])),
        button(text('handInErase'), () => screen.askToErase(result)),
      ];
  return html`
    <li>
      <div>
        <strong dir="auto">${nameOfResult(i18n, result)}</strong>
        <p>${when} · ${scoreOfResult(i18n, result)}</p>
        ${asking ? html`<p class="wrong" role="alert">${text('handInEraseAsk')}</p>` : html`<p>${handedIn ? `✓ ${text('handedIn')}` : waiting}</p>`}
      </div>
      <div class="row">${buttons}</div>
    </li>
  `;
}

/** The code on screen, if any, above all the pupil's results. */
export function handInView(state: HandInState, screen: HandInScreen): TemplateResult {
  const { i18n, results, listed, code, erasing } = state;
  const { text } = i18n;
  const list = (): unknown =>
    html`<ul>${results.slice(0, listed).map(result => resultItem(state, result, screen))}</ul>`;
  return html`
    ${code ? codeView(state, code, screen) : nothing}
    <section class="results" aria-labelledby="own-results">
      <h2 id="own-results" tabindex="-1">${text('playResults')}</h2>
      ${code ? nothing : html`<div class="row">${handInAll(state, screen)}${button(text('back'), () => screen.host.back())}</div>`}
      ${guard([results, listed, erasing], () => keyed(state, list()))}
      ${results.length > listed ? html`<div class="row">${button(text('handInMore'), () => screen.listMore())}</div>` : nothing}
    </section>
  `;
}
