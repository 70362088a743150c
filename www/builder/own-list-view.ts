import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { answerText } from '../../src/engine/questions/question-text';
import { treeOf } from '../../src/engine/questions/notation/question-tree';
import { parse } from '../../src/engine/questions/notation/parse';
import { enBasics } from '../../src/locales/english/basics';
import { enEquations } from '../../src/locales/english/equations';
import { writeExpression } from '../../src/locales/equations';
import { mathsFor } from '../../src/locales/maths';
import { translatorFor } from '../../src/locales/translator';
import { localSum } from '../../src/locales/teacher/sums';
import { plural } from '../../src/locales/teacher/language';
import { liveText } from '../shared/page';
import type { Builder } from './builder';
import { clashNotes, fixButtons } from './clash-view';
import type { Field } from './controls';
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
      <summary>${liveText(plural(msg('See each answer ({count, plural, one {# question} other {# questions}})'), { count: questions.length }))}</summary>
      <div tabindex="0" role="group" aria-label=${msg('How each line was read')}>
        <table>
          <thead><tr><th scope="col">${msg('Line')}</th><th scope="col">${msg('Question')}</th><th scope="col">${msg('Answer')}</th></tr></thead>
          <tbody>${stored ? rows : nothing}</tbody>
        </table>
      </div>
    </details>
  `;
}

/** The examples in the box of the teacher's own list, and what goes under it: the fixes for a refusal, and how it was read. */
export function ownListView(draft: Draft, builder: Builder): Pick<Field, 'unset' | 'fixes' | 'after'> {
  return {
    unset: ['7 x 8', ...['3/4 of 24', '0.3 + ? = 1'].map(plain => localSum(plain, draft.list.lang))].join('\n'),
    fixes: fixButtons(fixesFor(draft.list), builder, '#facts'),
    after: html`<div id="list-notes">${clashNotes(notesOn(draft.list), builder, '#facts')}</div>${readings(draft)}`,
  };
}
