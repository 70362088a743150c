import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { qrPicture } from '../../src/browser/qr-picture';
import { button } from '../shared/button';
import { changing } from '../shared/page';
import { isWaiting, KEPT_DAYS, type OwnResult } from './contract';
import { nameOfResult, writeTime } from './result-words';
import type { HandInScreen, HandInState, ShownCode } from './screen';
import { describeResults, scoreOfResult } from './words';

/** The button for all that is not handed in, when the code on show lacks some of it. */
function handInAll({ words, results, code }: HandInState, screen: HandInScreen): unknown {
  const waiting = results.filter(isWaiting);
  const isShown = ({ session }: OwnResult): unknown => code?.results.some(shown => shown.session.id === session.id);
  if (waiting.every(isShown)) return nothing;
  const label = waiting.length > 1 ? words.text('handInAll', { n: waiting.length }) : words.text('handInWaitingOne');
  return button(label, () => screen.show(waiting), code ? '' : 'main');
}

function codeView(state: HandInState, code: ShownCode, screen: HandInScreen): TemplateResult {
  const { words, turn, status, copyByHand } = state;
  const { text } = words;
  const { host } = screen;
  const index = turn % code.parts.length;
  const part = code.parts.length > 1 ? text('handInPart', { n: index + 1, total: code.parts.length }) : '';
  const isDone = code.results.every(({ handedIn }) => handedIn);
  return html`
    <div class="code">
      <div class="who">
        <h2 dir="auto" translate="no" tabindex="-1">${host.player}</h2>
        <p>${changing(describeResults(words, code.results))}</p>
      </div>
      <figure>
        ${guard([code.parts, index], () => qrPicture(code.parts[index], text('handInShow')))}
        <figcaption>${changing(part)}</figcaption>
      </figure>
      <div class="ways">
        <p class=${isDone ? 'done' : nothing}>${changing(isDone ? `✓ ${text('handedIn')}` : text('handInShow'))}</p>
        ${handInAll(state, screen)}
        <div class="row">
          ${button(text('handInCopy'), () => screen.copy(code))}
          ${'share' in navigator ? button(text('handInShare'), () => screen.share(code)) : nothing}
          ${button(text('handInSave'), () => screen.save(code))}
        </div>
        <p role="status">${changing(status)}</p>
        ${copyByHand ? html`<textarea readonly dir="ltr" aria-label=${text('handInCopy')} .value=${code.text}></textarea>` : nothing}
        <div class="row">
          ${isDone ? button(text('playNextPupil'), () => host.nextPupil(), 'main') : button(text('handInDone'), () => screen.confirm(code), 'main')}
          ${button(text('back'), () => host.back())}
        </div>
      </div>
    </div>
  `;
}

function resultItem({ words, erasing }: HandInState, result: OwnResult, screen: HandInScreen): TemplateResult {
  const { text, lang } = words;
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
        <strong dir="auto">${nameOfResult(words, result)}</strong>
        <p>${when} · ${scoreOfResult(words, result)}</p>
        ${asking ? html`<p class="wrong" role="alert">${text('handInEraseAsk')}</p>` : html`<p>${handedIn ? `✓ ${text('handedIn')}` : waiting}</p>`}
      </div>
      <div class="row">${buttons}</div>
    </li>
  `;
}

/** The code on show, if any, above all the pupil's results. */
export function handInView(state: HandInState, screen: HandInScreen): TemplateResult {
  const { words, results, code, erasing } = state;
  const { text } = words;
  const list = (): unknown => html`<ul>${results.map(result => resultItem(state, result, screen))}</ul>`;
  return html`
    ${code ? codeView(state, code, screen) : nothing}
    <section class="results" aria-labelledby="own-results">
      <h2 id="own-results" tabindex="-1">${text('playResults')}</h2>
      ${code ? nothing : html`<div class="row">${handInAll(state, screen)}${button(text('back'), () => screen.host.back())}</div>`}
      ${guard([results, erasing], () => keyed(state, list()))}
      ${screen.host.areKept() ? html`<p>${text('handInKept', { n: KEPT_DAYS })}</p>` : nothing}
    </section>
  `;
}
