import { html, nothing, type TemplateResult } from 'lit/html.js';
import { answerText } from '../../src/engine/questions/question-text';
import { treeOf } from '../../src/engine/questions/notation/question-tree';
import { parse } from '../../src/engine/questions/notation/parse';
import { enBasics } from '../../src/locales/english/basics';
import { enEquations } from '../../src/locales/english/equations';
import { writeExpression } from '../../src/locales/equations';
import { mathsFor } from '../../src/locales/maths';
import { counted } from '../../src/locales/teacher/phrases';
import { translatorFor } from '../../src/locales/translator';
import { liveText } from '../shared/page';
import type { Builder } from './builder';
import { clashNotes, fixButtons } from './clash-view';
import type { Draft } from './draft';
import { fixesFor, notesOn } from './own-list-notes';

/** Each question as pupils will read it, with its answer. It is folded away, and scrolls, so the form stays short. */
function readings({ list: { questions, stored, lang }, params }: Draft): TemplateResult {
  const i18n = translatorFor({ ...enBasics, ...enEquations }, lang);
  const wording = { i18n, lang, maths: mathsFor(i18n, params.symbols) };
  const rows = questions.map(
    ({ line, question }) => html`
      <tr>
        <th scope="row">${liveText(`${line}`)}</th>
        <td><bdi lang=${i18n.lang}>${liveText(writeExpression(wording, treeOf(question)).replace('= ', '=\u00a0'))}</bdi></td>
        <td><bdi lang=${i18n.lang}>${liveText(writeExpression(wording, parse(answerText(question))))}</bdi></td>
      </tr>
    `,
  );
  return html`
    <details id="readings" ?hidden=${!stored}>
      <summary>${liveText(`See each answer (${counted(questions.length, 'question')})`)}</summary>
      <div tabindex="0" role="group" aria-label="How each line was read">
        <table>
          <thead><tr><th scope="col">Line</th><th scope="col">Question</th><th scope="col">Answer</th></tr></thead>
          <tbody>${stored ? rows : nothing}</tbody>
        </table>
      </div>
    </details>
  `;
}

/** What goes under the box of the teacher's own list: the fixes for a refusal, and how the list was read. */
export function ownListView(draft: Draft, builder: Builder): Record<'fixes' | 'after', unknown> {
  return {
    fixes: fixButtons(fixesFor(draft.list), builder, '#facts'),
    after: html`<div id="list-notes">${clashNotes(notesOn(draft.list), builder, '#facts')}</div>${readings(draft)}`,
  };
}
