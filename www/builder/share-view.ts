import { html, nothing, type TemplateResult } from 'lit/html.js';
import { capitalised } from '../shared/capitalised';
import { linkTo, localReason } from '../shared/links';
import { liveText } from '../shared/page';
import type { Builder } from './builder';
import { clashNotes } from './clash-view';
import type { Format } from './downloads';
import { errorsOf } from './draft';
import { fieldsIn } from './fields';
import { describeSettingError, labelOf, sectionsOf } from './labels';
import type { DownloadSpec } from './pages';
import { paperCard } from './paper-card';
import { qrAddress } from './qr';
import { divSnippet, iframeSnippet, tagSnippet } from './snippets';
import { specOf, type BuilderState } from './state';
import { statusText } from './status';
import { explainPackage } from './summary';

/** What each card is drawn from. `spec` is null while the draft has an error, and nothing can be shared then. */
interface ShareContext {
  readonly state: BuilderState;
  readonly builder: Builder;
  readonly spec: DownloadSpec | null;
}

const LOCAL_WARNINGS = {
  file: 'This page is a file on your computer, so its links and snippets will not work for pupils.',
  loopback: 'This page’s address works only on your computer, so its links and snippets will not work for pupils.',
};

const SNIPPETS = [
  { kind: 'iframe', hint: 'For Canvas and most other editors.', write: iframeSnippet },
  { kind: 'div', hint: 'For Moodle’s editor.', write: divSnippet },
  { kind: 'tag', hint: 'For WordPress or your own site.', write: tagSnippet },
];

function groupStatus({ state }: ShareContext, group: string): TemplateResult {
  return html`<span class="done" role="status">${statusText(state.shareStatus[group])}</span>`;
}

function copyButton(
  { builder, spec }: ShareContext,
  id: string,
  label: string,
  className: string = '',
): TemplateResult {
  const copy = (): unknown => builder.sharing.copy(id);
  return html`<button type="button" class=${className} data-copy=${id} ?disabled=${!spec} @click=${copy}>${label}</button>`;
}

/** A row of download buttons, by their labels. The first is the main one. */
function downloads(context: ShareContext, group: string, formats: Readonly<Record<string, Format>>): TemplateResult {
  const { builder, spec } = context;
  const buttons = Object.entries(formats).map(([label, format], place) => {
    const save = (): unknown => spec && builder.sharing.download(group, format, spec);
    const className = place === 0 ? 'main' : '';
    return html`<button type="button" class=${className} data-download=${format} ?disabled=${!spec} @click=${save}>${label}</button>`;
  });
  return html`<div class="actions">${buttons}${groupStatus(context, group)}</div>`;
}

function warnings({ draft, clashes }: BuilderState): TemplateResult {
  const causes = errorsOf(draft).map(
    error =>
      (error.setting === 'facts' ? `“${labelOf(draft.game, 'facts').label}”. ` : '') +
      describeSettingError(draft, error),
  );
  const alert = causes.length > 0 ? `Fix this first: ${causes.join(' ')}` : '';
  // Clashes about a package are left out, because they are shown just below.
  const { mark } = sectionsOf(draft.game);
  const above = clashes.filter(({ beside }) => !mark.includes(beside[0]));
  const local = localReason(location.href);
  return html`
    <p class="warning" id="problems" role="alert">${liveText(alert)}</p>
    <p class="clash" id="check-first" ?hidden=${above.length === 0}>${liveText(`Check this first: ${above.map(({ text }) => text).join(' ')}`)}</p>
    <p class="warning" id="local-warning" ?hidden=${!local}>
      <b>${local && LOCAL_WARNINGS[local]}</b> The downloads work as they are. For links, ask whoever looks after your
      school’s website to put this site online.
    </p>
  `;
}

const largeQr = (): HTMLDialogElement => document.getElementById('qr-large') as HTMLDialogElement;

function linkCard(context: ShareContext, link: string | null, qr: string | null): TemplateResult {
  const { builder } = context;
  const showLarge = (): void => {
    builder.markShared();
    largeQr().showModal();
  };
  return html`
    <section class="card">
      <h3>Send a link</h3>
      <p>Opens on any device. Links and snippets need this site hosted online once.</p>
      <textarea id="link" rows="2" readonly aria-label="Link" .value=${link ?? ''}></textarea>
      <div class="actions">
        ${copyButton(context, 'link', 'Copy link', 'main')}
        <a id="open" target="_blank" href=${link ?? nothing} @click=${() => builder.markShared()}>Open it</a>
        ${groupStatus(context, 'link')}
      </div>
      <div id="qr" ?hidden=${!qr}>
        <img class="qr" alt="QR code of the link" width="148" height="148" src=${qr ?? nothing} />
        <button type="button" @click=${showLarge}>Show large</button>
      </div>
      <p class="hint" id="no-qr" ?hidden=${!link || qr !== null}>
        This link is too long for a QR code. Shorten the list, the title or the other texts.
      </p>
    </section>
  `;
}

function downloadCards(context: ShareContext): TemplateResult {
  const { state, builder, spec } = context;
  return html`
    <section class="card">
      <h3>Get marks in your gradebook</h3>
      <p>Upload a SCORM package to your course, without unzipping it. If unsure, take 1.2.</p>
      ${downloads(context, 'scorm', { 'SCORM 1.2': '1.2', 'SCORM 2004': '2004' })}
      <div class="fields" id="mark-fields">${fieldsIn('mark', state, builder)}</div>
      <p class="hint" id="mark">${liveText(spec && explainPackage(spec))}</p>
    </section>
    <section class="card">
      <h3>Play without internet</h3>
      <p>One file with the whole game inside. Put it on a shared drive or a memory stick, and open it in a browser.</p>
      ${downloads(context, 'offline', { 'Offline HTML': 'offline' })}
    </section>
  `;
}

const ADVICE_CARD = html`
  <section class="card">
    <h3>Which one suits my school?</h3>
    <ul class="suits">
      <li><b>Moodle:</b> SCORM 1.2 for marks, or the div snippet for practice in a page.</li>
      <li><b>Canvas:</b> the iframe snippet, or SCORM for marks if your school has switched it on.</li>
      <li><b>Blackboard:</b> SCORM 1.2 or SCORM 2004, added as a content package.</li>
      <li><b>Google Classroom:</b> the link. Ask for a name, and pupils can paste their result into a private comment.</li>
      <li><b>WordPress:</b> the tag snippet in a Custom HTML block, or the link if that gets deleted.</li>
    </ul>
  </section>
`;

function snippet(context: ShareContext, { kind, hint, write }: (typeof SNIPPETS)[number]): TemplateResult {
  const id = `${kind}-snippet`;
  const text = context.spec ? write(context.spec.activity, location.href) : '';
  return html`
    <div class="snippet">
      <label for=${id}>${capitalised(kind)} snippet</label>
      <p class="hint" id="${id}-hint">${hint}</p>
      <textarea id=${id} rows="7" readonly aria-describedby="${id}-hint" .value=${text}></textarea>
      <div class="actions">${copyButton(context, id, `Copy ${kind} snippet`)}${groupStatus(context, id)}</div>
    </div>
  `;
}

const NAME_NEEDS_FRAME = {
  text: 'Only the iframe snippet can ask for a name and hand in, so the tag and div snippets are hidden. Moodle’s editor keeps an iframe too.',
  fixes: { 'Do without the name': { 'ask-name': '' } },
};

function snippetsCard(context: ShareContext): TemplateResult {
  const asksName = context.spec?.activity.askName === true;
  const offered = SNIPPETS.filter(({ write }) => !asksName || write === iframeSnippet);
  return html`
    <section class="card">
      <h3>Put it in a page</h3>
      <p>Paste a snippet into your editor’s HTML or source view.</p>
      ${clashNotes(asksName ? [NAME_NEEDS_FRAME] : [], context.builder, '#div-snippet')}
      <div class="ways">${offered.map(each => snippet(context, each))}</div>
    </section>
  `;
}

/** Step 3 of the form: the link, the downloads and the snippets. */
export function shareView(state: BuilderState, builder: Builder): TemplateResult {
  const context = { state, builder, spec: specOf(state) };
  const link = context.spec && linkTo(context.spec.activity, location.href);
  const qr = link && qrAddress(link);
  return html`
    <section id="share" @copy=${() => builder.markShared()}>
      <h2><span class="step">3</span> Share it</h2>
      ${warnings(state)}
      <div class="ways pairs">${linkCard(context, link, qr)}${downloadCards(context)}${paperCard(state, builder)}</div>
      ${ADVICE_CARD}
      ${snippetsCard(context)}
    </section>
    <dialog id="qr-large" aria-label="QR code">
      <img class="qr" alt="QR code of the link, large" src=${qr ?? nothing} />
      <button type="button" @click=${() => largeQr().close()}>Close</button>
    </dialog>
  `;
}
