import { msg, str } from '@lit/localize';
import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { plural, teacherLanguage } from '../../../src/locales/teacher/language';
import { sentences } from '../../../src/locales/teacher/phrases';
import { button } from '../../shared/button';
import { dayOf } from '../../../src/browser/days';
import { liveText } from '../../shared/page';
import type { ClassPage } from '../page/class-page';
import { CSV_FILES, saveCsv } from '../page/csv';
import { classNameOf } from '../page/class-actions';
import type { ClassState, Question } from '../page/state';
import { writeDay } from '../report/days';
import type { Pupil } from '../report/pupils';
import type { ClassReport } from '../report/report';
import { DIALECTS, type DialectName } from '../report/spreadsheet';
import { addPanel } from './add-panel';
import { classPanel } from './class-panel';
import { handedInView, waitingText } from './handed-in';
import { personalSheets } from './personal-sheets';
import { closeDialog, modal, redrawnFor } from './common';
import { pupilCorrections } from './pupil-corrections';
import { pupilSheet } from './pupil-sheet';
import { messagesView } from './messages';
import { reportView } from './report-view';
import { scanView } from './scan-view';
import { slowPicker } from './slow-picker';
import { weekPanel } from './week-panel';
import { weekSheets } from './week-sheets';
import { whoseView } from './whose';
import { workDialog } from './work-dialogs';
import { wrongDates } from './wrong-dates';

/** One line on what the report holds. */
function summaryOf({ pupils, waiting }: ClassReport): string {
  const total = (count: (pupil: Pupil) => number): number => pupils.reduce((sum, pupil) => sum + count(pupil), 0);
  const [games, needing, drills] = [
    total(pupil => pupil.games),
    total(pupil => Number(pupil.help !== null)),
    total(pupil => pupil.drills),
  ];
  return sentences(
    pupils.length > 0 &&
      plural(
        msg('{games, plural, one {# game} other {# games}} from {pupils, plural, one {# pupil} other {# pupils}}.'),
        { games, pupils: pupils.length },
      ),
    needing > 0 &&
      plural(msg('{count, plural, one {# needs help.} other {# need help.}}', { desc: 'How many pupils' }), {
        count: needing,
      }),
    waiting.length > 0 && waitingText(waiting.length),
    drills > 0 &&
      plural(msg('{count, plural, one {# drill not graded.} other {# drills not graded.}}'), { count: drills }),
  );
}

function tools(state: ClassState, page: ClassPage): TemplateResult {
  const { report, dialect, csvProgress } = state;
  const choose = ({ target }: Event): void =>
    page.update({ dialect: (target as HTMLSelectElement).value as DialectName });
  const options = Object.entries(DIALECTS).map(
    ([name, { label }]) => html`<option value=${name} .selected=${name === dialect}>${label}</option>`,
  );
  const translate = ({ target }: Event): void => page.update({ isCsvTranslated: (target as HTMLInputElement).checked });
  const headings = html`<label><input type="checkbox" id="csv-translated" .checked=${state.isCsvTranslated} @change=${translate} /> ${msg('CSV in this language')}</label>`;
  return html`
    <div id="tools" class="buttons screen-only" ?hidden=${report.tries.length + report.absent.length === 0}>
      ${button(msg('CSV by pupil'), () => saveCsv(page, CSV_FILES.byPupil))}
      ${button(msg('CSV by answer'), () => saveCsv(page, CSV_FILES.byAnswer))}
      <label>${msg('CSV format')} <select id="dialect" @change=${choose}>${options}</select></label>
      ${teacherLanguage() === 'en' ? nothing : headings}
      ${slowPicker(state, page)}
      ${button(msg('Print'), () => print(), 'last')}
      <progress aria-label=${msg('CSV written', { desc: 'Names a progress bar' })} ?hidden=${csvProgress === null} value=${csvProgress ?? 0}></progress>
    </div>
  `;
}

function questionView(question: Question, page: ClassPage): TemplateResult {
  const { text, action, onConfirm } = question;
  const close = (): void => {
    // A dialog's `close` event comes later, when the next question may be on screen.
    if (page.state.question !== question) return;
    closeDialog('question');
    page.update({ question: null });
  };
  const confirm = (): void => {
    close();
    onConfirm();
  };
  const content = html`<p id="question-label">${text}</p><div class="buttons">${button(msg('Cancel'), close)} ${button(action, confirm, 'main')}</div>`;
  return modal('question', 'alertdialog', content, close);
}

function pupilPage(state: ClassState, pupil: Pupil, page: ClassPage): TemplateResult {
  const className = classNameOf(state);
  return html`
    <p id="pupil-tools" class="buttons screen-only">${button(msg('Back to the class'), () => page.showPupil(null))} ${button(msg('Print'), () => print(), 'last')}</p>
    <p class="fault screen-only">${liveText(state.fault && msg('Changes are not being kept on this device. Go back to the class to see why.'))}</p>
    <p class="news screen-only" role="status">${liveText(state.statusText)}</p>
    ${redrawnFor([pupil, className], () => pupilSheet(pupil, className))}
    <p class="buttons screen-only">${slowPicker(state, page, pupil)}</p>
    ${state.report.roster.isUnlisted(pupil) ? html`<p class="warning screen-only">${msg('This name is not on the class list. If the child is, merge the two below.')}</p>` : nothing}
    ${redrawnFor([pupil, state.book.decisions], () => pupilCorrections(pupil, page))}
  `;
}

/** The whole page under its heading. The class stays drawn behind a pupil's page or the worksheets, so that going back finds it as it was. */
export function classPageView(state: ClassState, page: ClassPage): TemplateResult {
  const { report, statusText, isOpening, pupilKey, sheets, scan, question } = state;
  const pupil = report.pupils.find(({ key }) => key === pupilKey);
  const printed = [classNameOf(state), msg(str`Printed on ${writeDay(dayOf(Date.now()))}`)].filter(Boolean).join(' · ');
  const isCovered = pupil !== undefined || sheets !== null || state.weekSheets !== null;
  document.body.classList.toggle('covered', isCovered);
  return html`
    <div id="whole-class" ?hidden=${isCovered}>
      <p class="print-only">${liveText(printed)}</p>
      ${classPanel(state, page)} ${weekPanel(state, page)} ${addPanel(state, page)}
      <p id="status" role="status">${liveText(isOpening ? msg('Opening…') : summaryOf(report))} <span class="screen-only">${liveText(statusText)}</span></p>
      ${messagesView(state, page)}
      ${scan ? nothing : whoseView(state, page)} ${redrawnFor([report], () => wrongDates(report, page))}
      ${report.activities.length > 0 && !scan ? html`<section id="handed-in" class="panel screen-only"><h2>${msg('Who has handed in')}</h2>${handedInView(state, page)}</section>` : nothing}
      ${tools(state, page)}
      <div id="report">${reportView({ ...state, isPrinting: state.isPrinting && !isCovered }, page)}</div>
    </div>
    ${pupil ? pupilPage(state, pupil, page) : nothing} ${scan ? scanView(state, scan, page) : nothing}
    ${sheets ? personalSheets(report, sheets, page) : nothing}
    ${state.weekSheets ? weekSheets(state, page) : nothing} ${workDialog(state, page)}
    ${question ? keyed(question, questionView(question, page)) : nothing}
  `;
}
