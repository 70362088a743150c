import { msg, str } from '@lit/localize';
import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { localReason } from '../../src/browser/site-links';
import { MAX_VERSIONS } from '../../src/engine/games/worksheet-settings';
import { PAPER_GAMES } from '../../src/locales/teacher';
import { localSum } from '../../src/locales/teacher/sums';
import { plural } from '../../src/locales/teacher/language';
import type { Activity } from '../shared/activity';
import { boardLink } from '../shared/board-link';
import { linkTo } from '../shared/links';
import { liveText } from '../shared/page';
import { postLinks } from '../shared/post-links';
import type { Builder } from './builder';
import { clashNotes } from './clash-view';
import { errorsOf } from './draft';
import { isOn } from './flags';
import { describeSettingError, labelOf, sectionsOf } from './labels';
import { qrAddress } from './qr';
import { copyButton, groupStatus, type ShareContext } from './share-buttons';
import { specOf, type BuilderState } from './state';
import { describeActivity, describeSheet, firstQuestionsOf, isSameForAll } from './summary';
import { titleOf } from './title';
import { typeset } from '../shared/typeset';

const LOCAL_WARNINGS = {
  file: msg('This page is a file on your computer, so its links and snippets will not work for pupils.'),
  loopback: msg('This page’s address works only on your computer, so its links and snippets will not work for pupils.'),
};

const NOT_ADAPTIVE = {
  text: msg('Paper cannot bring back the facts that a pupil finds hard.'),
  fixes: { [msg('Ask the same of everyone')]: { adaptive: '' } },
};

function summary(activity: Activity, onPaper: boolean): TemplateResult {
  const questions = firstQuestionsOf(activity).map(question =>
    keyed(question, html`<li><bdi>${typeset(localSum(question))}</bdi></li>`),
  );
  return html`
    <div id="summary">
      <p id="sentence">${liveText((onPaper ? describeSheet : describeActivity)(activity))}</p>
      <div class="questions">
        <span id="questions-label">${liveText(isSameForAll(activity) ? msg('It starts:') : msg('For example:'))}</span>
        <ul aria-labelledby="questions-label">${questions}</ul>
      </div>
    </div>
  `;
}

function warnings({ draft, clashes, onPaper }: BuilderState): TemplateResult {
  const causes = errorsOf(draft).map(
    error =>
      (error.setting === 'facts' ? `${msg(str`“${labelOf(draft.game, 'facts').label}”.`)} ` : '') +
      describeSettingError(draft, error),
  );
  const alert = causes.length > 0 ? msg(str`Fix this first: ${causes.join(' ')}`) : '';
  // Clashes about a package are left out, because they are shown beside its buttons.
  const { mark } = sectionsOf(draft.game);
  const above = clashes.filter(({ beside }) => !mark.includes(beside[0]));
  const local = !onPaper && localReason(location.href);
  return html`
    <p class="warning" id="problems" role="alert">${liveText(alert)}</p>
    <p class="clash" id="check-first" ?hidden=${above.length === 0}>${liveText(msg(str`Check this first: ${above.map(({ text }) => text).join(' ')}`))}</p>
    <p class="warning" id="local-warning" ?hidden=${!local}>
      <b>${local ? LOCAL_WARNINGS[local] : nothing}</b> ${msg('Downloads and worksheets work. For links, ask whoever looks after your school’s website to put this site online.')}
    </p>
  `;
}

/** The link to `sheet.html`, where the activity can go on paper. */
function sheetLink({ state, builder, spec }: ShareContext): unknown {
  const activity = spec?.activity;
  if (!activity || !PAPER_GAMES.includes(activity.game) || isOn(activity.attributes, 'adaptive')) return nothing;
  const link = linkTo(activity, location.href, 'sheet.html');
  return html`<a id="worksheet" class=${state.onPaper ? 'button main' : 'button'} target="_blank" href=${link} @click=${() => builder.markShared()}>${msg('Print a worksheet')}</a>`;
}

/** The link to `board.html`, where the activity is a quiz. */
function projectorLink({ builder, spec }: ShareContext): unknown {
  if (!spec || !PAPER_GAMES.includes(spec.activity.game)) return nothing;
  return html`<a id="board" class="button" target="_blank" href=${boardLink(spec.activity, location.href)} @click=${() => builder.markShared()}>${msg('Put it on the board')}</a>`;
}

function onPaperActions(context: ShareContext): TemplateResult {
  const { state, builder, spec } = context;
  const questions =
    spec && isSameForAll(spec.activity)
      ? msg('It has the same questions as the quiz.')
      : msg('It picks new questions. To match a quiz, set “Same questions for everyone” under “More choices”.');
  return html`
    ${clashNotes(isOn(state.draft.params, 'adaptive') ? [NOT_ADAPTIVE] : [], builder, '#worksheet')}
    <div class="actions">${sheetLink(context)}${projectorLink(context)}</div>
    <p class="hint">${plural(msg('The next page prints up to {count, plural, one {# version} other {# versions}}.'), { count: MAX_VERSIONS })} ${liveText(questions)}</p>
  `;
}

/** The links to Classroom and Teams. A link that names a pupil is for that child alone, and a local one opens for none. */
function postRow({ builder, spec }: ShareContext): unknown {
  if (!spec || spec.activity.attributes.player || localReason(location.href)) return nothing;
  const links = postLinks(linkTo(spec.activity, location.href), titleOf(spec.activity));
  const onPress = ({ target }: Event): unknown => target instanceof HTMLAnchorElement && builder.markShared();
  return html`<div class="actions" id="post" @click=${onPress}>${links}</div>`;
}

const largeQr = (): HTMLDialogElement => document.getElementById('qr-large') as HTMLDialogElement;

function onScreenActions(context: ShareContext): TemplateResult {
  const { builder, spec } = context;
  const link = spec && linkTo(spec.activity, location.href);
  const qr = link && qrAddress(link);
  const showQr = (): void => {
    builder.markShared();
    largeQr().showModal();
  };
  return html`
    <div class="actions">
      ${copyButton(context, 'link', msg('Copy link'), 'main')}
      <button type="button" id="qr" ?hidden=${!qr} @click=${showQr}>${msg('QR code')}</button>
      ${sheetLink(context)}
      ${projectorLink(context)}
    </div>
    <div class="link-row">
      <textarea id="link" rows="1" dir="ltr" readonly aria-label=${msg('Link')} .value=${link ?? ''}></textarea>
      <a id="open" target="_blank" href=${link ?? nothing} @click=${() => builder.markShared()}>${msg('Open it')}</a>
      ${groupStatus(context, 'link')}
    </div>
    ${postRow(context)}
    <p class="hint" id="no-qr" ?hidden=${!link || qr !== null}>
      ${msg('This link is too long for a QR code. Shorten the list, the title or the other texts.')}
    </p>
    <dialog id="qr-large" aria-label=${msg('QR code')}>
      <img class="qr" alt=${msg('QR code of the link')} src=${qr ?? nothing} />
      <button type="button" @click=${() => largeQr().close()}>${msg('Close')}</button>
    </dialog>
  `;
}

function preview(markup: string | null): unknown {
  if (markup === null) return html`<p>${msg('Fix the marked choice to see it.')}</p>`;
  // Each change gets a new frame. A new page in the old frame would add a step to the Back button.
  return keyed(markup, html`<iframe title=${msg('Preview')} srcdoc=${markup}></iframe>`);
}

/** Step 3: the activity in a sentence, its link or its worksheet, and the preview. */
export function tryView(state: BuilderState, builder: Builder): TemplateResult {
  const context = { state, builder, spec: specOf(state) };
  return html`
    <section class="try" id="share" aria-labelledby="share-heading" @copy=${() => builder.markShared()}>
      <h2 id="share-heading"><span class="step">3</span> ${msg('Try it and share it')}</h2>
      ${context.spec ? summary(context.spec.activity, state.onPaper) : nothing}
      ${(state.onPaper ? onPaperActions : onScreenActions)(context)}
      ${warnings(state)}
      <div id="preview">${preview(state.preview)}</div>
    </section>
  `;
}
