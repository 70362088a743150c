import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit/html.js';
import { answerText } from '../../../src/engine/questions/question-text';
import { teacherI18n } from '../../../src/locales/teacher/phrases';
import type { ClassPage } from '../page/class-page';
import type { ReportedActivity } from '../report/activities';
import { hasList, hasWords, questionsOf, type QuestionResult } from '../report/questions';
import { writeQuestion } from '../report/wording';
import { collapsible, note, rightOf, timesText } from './common';
import { row, tableOfRows } from './table';
import { ownWords, typeset } from './typeset';

const COLUMNS = [msg('Question'), msg('Answer'), msg('Right'), msg('Wrong answers')];

/** How many of a question's wrong answers are shown. */
const COMMONEST = 3;

function questionRow(result: QuestionResult): unknown {
  const { question, wrong } = result;
  const chips = wrong
    .slice(0, COMMONEST)
    .map(
      ([answer, count]) =>
        html`<li>${typeset(answer)}${count > 1 ? html` <small>(${timesText(count)})</small>` : nothing}</li>`,
    );
  const cells = [
    typeset(answerText(question)),
    rightOf(result),
    chips.length > 0 ? html`<ul class="chips">${chips}</ul>` : nothing,
  ];
  return row([ownWords(question.fact) ?? typeset(writeQuestion(question)), ...cells], COLUMNS);
}

/**
 * How each line of an activity's list went. It is printed only while it is open. It starts open for worded questions,
 * which are in no other table.
 */
export function questionTable(activity: ReportedActivity, page: ClassPage): unknown {
  const name = `questions ${activity.key}`;
  const startsOpen = hasWords(activity);
  const isOpen = page.state.expanded[name] ?? startsOpen;
  if (!(startsOpen || hasList(activity)) || (page.state.isPrinting && !isOpen)) return nothing;
  const content = (): unknown => [
    note(msg('From each pupil’s best try, the hardest first.')),
    tableOfRows(
      msg(str`Questions of activity ${teacherI18n.number(activity.number)}`),
      COLUMNS,
      questionsOf(activity).map(questionRow),
    ),
  ];
  return html`<div class="question-table">${collapsible(page, name, msg('Question by question'), content, startsOpen)}</div>`;
}
