import { html, type TemplateResult } from 'lit/html.js';
import { capitalised } from '../shared/capitalised';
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
  { kind: 'iframe', hint: 'For Canvas and most other editors.', write: iframeSnippet },
  { kind: 'div', hint: 'For Moodle’s editor.', write: divSnippet },
  { kind: 'tag', hint: 'For WordPress or your own site.', write: tagSnippet },
];

function gradebook(context: ShareContext): TemplateResult {
  const { state, builder, spec } = context;
  return html`
    <p>Upload a SCORM package to your course, without unzipping it. If unsure, take 1.2.</p>
    ${downloads(context, 'scorm', { 'SCORM 1.2': '1.2', 'SCORM 2004': '2004' })}
    <div class="fields" id="mark-fields">${fieldsIn('mark', state, builder)}</div>
    <p class="hint" id="mark">${liveText(spec && explainPackage(spec))}</p>
  `;
}

const ADVICE = html`
    <ul class="suits">
      <li><b>Moodle:</b> SCORM 1.2 for marks, or the div snippet for practice in a page.</li>
      <li><b>Canvas:</b> the iframe snippet, or SCORM for marks if your school has switched it on.</li>
      <li><b>Blackboard:</b> SCORM 1.2 or SCORM 2004, added as a content package.</li>
      <li><b>Google Classroom:</b> the link. Ask for a name, and pupils can paste their result into a private comment.</li>
      <li><b>WordPress:</b> the tag snippet in a Custom HTML block, or the link if that gets deleted.</li>
    </ul>
`;

function snippet(context: ShareContext, { kind, hint, write }: (typeof SNIPPETS)[number]): TemplateResult {
  const id = `${kind}-snippet`;
  const text = context.spec ? write(context.spec.activity, location.href) : '';
  return html`
    <div class="snippet">
      <label for=${id}>${capitalised(kind)} snippet</label>
      <p class="hint" id="${id}-hint">${hint}</p>
      <textarea id=${id} rows="4" readonly aria-describedby="${id}-hint" .value=${text}></textarea>
      <div class="actions">${copyButton(context, id, `Copy ${kind} snippet`)}${groupStatus(context, id)}</div>
    </div>
  `;
}

const NAME_NEEDS_FRAME = {
  text: 'Only the iframe snippet can ask for a name and hand in, so the tag and div snippets are hidden. Moodle’s editor keeps an iframe too.',
  fixes: { 'Do without the name': { 'ask-name': '' } },
};

function snippets(context: ShareContext): TemplateResult {
  const asksName = context.spec?.activity.askName === true;
  const offered = SNIPPETS.filter(({ write }) => !asksName || write === iframeSnippet);
  return html`
    <p>Paste a snippet into your editor’s HTML or source view.</p>
    ${clashNotes(asksName ? [NAME_NEEDS_FRAME] : [], context.builder, '#div-snippet')}
    ${offered.map(each => snippet(context, each))}
  `;
}

/** The ways to share beside the link: packages, snippets and the offline file. */
export function shareView(state: BuilderState, builder: Builder): TemplateResult {
  const context = { state, builder, spec: specOf(state) };
  return html`
    <section class="card" id="other-ways" @copy=${() => builder.markShared()}>
      <h2>Other ways to share it</h2>
      <div>
        ${fold('gradebook', 'Get marks in your gradebook (SCORM)', gradebook(context), state, builder)}
        ${fold('snippets', 'Put it in a page', snippets(context), state, builder)}
        ${fold('advice', 'Which way suits my school?', ADVICE, state, builder)}
      </div>
      ${downloads(context, 'offline', { 'Offline HTML': 'offline' })}
      <p class="hint">One file with the whole game inside, which needs no internet. Put it on a shared drive or a memory stick.</p>
    </section>
  `;
}
