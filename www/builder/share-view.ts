import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit/html.js';
import { liveText } from '../shared/page';
import type { Builder } from './builder';
import { clashNotes } from './clash-view';
import { fieldsIn } from './fields';
import { fold } from './fold';
import { copyButton, downloads, groupStatus, type ShareContext } from './share-buttons';
import { divSnippet, iframeSnippet, tagSnippet } from './snippets';
import { specOf, type BuilderState } from './state';
import { explainPackage } from './summary';

const SNIPPETS = [
  {
    kind: 'iframe',
    label: msg('Iframe snippet'),
    copy: msg('Copy iframe snippet'),
    hint: msg('For Canvas and most other editors.'),
    write: iframeSnippet,
  },
  {
    kind: 'div',
    label: msg('Div snippet'),
    copy: msg('Copy div snippet'),
    hint: msg('For Moodle’s editor.'),
    write: divSnippet,
  },
  {
    kind: 'tag',
    label: msg('Tag snippet', { desc: 'A piece of HTML with the game’s own tag.' }),
    copy: msg('Copy tag snippet'),
    hint: msg('For WordPress or your own site.'),
    write: tagSnippet,
  },
];

function gradebook(context: ShareContext): TemplateResult {
  const { state, builder, spec } = context;
  return html`
    <p>${msg('Upload a SCORM package to your course, without unzipping it. If unsure, take 1.2.')}</p>
    ${downloads(context, 'scorm', { 'SCORM 1.2': '1.2', 'SCORM 2004': '2004' })}
    <div class="fields" id="mark-fields">${fieldsIn('mark', state, builder)}</div>
    <p class="hint" id="mark">${liveText(spec && explainPackage(spec))}</p>
  `;
}

const ADVICE = html`
    <ul class="suits">
      <li>${msg(html`<b>Moodle:</b> SCORM 1.2 for marks, or the div snippet for practice in a page.`)}</li>
      <li>${msg(html`<b>Canvas:</b> the iframe snippet, or SCORM for marks if your school has switched it on.`)}</li>
      <li>${msg(html`<b>Blackboard:</b> SCORM 1.2 or SCORM 2004, added as a content package.`)}</li>
      <li>${msg(html`<b>Google Classroom:</b> the link. Ask for a name, and pupils can paste their result into a private comment.`)}</li>
      <li>${msg(html`<b>WordPress:</b> the tag snippet in a Custom HTML block, or the link if that gets deleted.`)}</li>
    </ul>
`;

function snippet(context: ShareContext, { kind, label, copy, hint, write }: (typeof SNIPPETS)[number]): TemplateResult {
  const id = `${kind}-snippet`;
  const text = context.spec ? write(context.spec.activity, location.href) : '';
  return html`
    <div class="snippet">
      <label for=${id}>${label}</label>
      <p class="hint" id="${id}-hint">${hint}</p>
      <textarea id=${id} rows="4" dir="ltr" readonly aria-describedby="${id}-hint" .value=${text}></textarea>
      <div class="actions">${copyButton(context, id, copy)}${groupStatus(context, id)}</div>
    </div>
  `;
}

const NAME_NEEDS_FRAME = {
  text: msg(
    'Only the iframe snippet can ask for a name and hand in, so the tag and div snippets are hidden. Moodle’s editor keeps an iframe too.',
  ),
  fixes: { [msg('Do without the name')]: { 'ask-name': '' } },
};

function snippets(context: ShareContext): TemplateResult {
  const asksName = context.spec?.activity.askName === true;
  const offered = SNIPPETS.filter(({ write }) => !asksName || write === iframeSnippet);
  return html`
    <p>${msg('Paste a snippet into your editor’s HTML or source view.')}</p>
    ${clashNotes(asksName ? [NAME_NEEDS_FRAME] : [], context.builder, '#div-snippet')}
    ${offered.map(each => snippet(context, each))}
  `;
}

/** The ways to share beside the link: packages, snippets and the offline file. */
export function shareView(state: BuilderState, builder: Builder): TemplateResult {
  const context = { state, builder, spec: specOf(state) };
  return html`
    <section class="card" id="other-ways" @copy=${() => builder.markShared()}>
      <h2>${msg('Other ways to share it')}</h2>
      <div>
        ${fold('gradebook', msg('Get marks in your gradebook (SCORM)'), gradebook(context), state, builder)}
        ${fold('snippets', msg('Put it in a page'), snippets(context), state, builder)}
        ${fold('advice', msg('Which way suits my school?'), ADVICE, state, builder)}
      </div>
      ${downloads(context, 'offline', { [msg('Offline HTML')]: 'offline' })}
      <p class="hint">${msg('One file with the whole game inside, which needs no internet. Put it on a shared drive or a memory stick.')}</p>
    </section>
  `;
}
