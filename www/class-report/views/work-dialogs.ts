// The dialogs about one piece of work: who it was for, and its marks from paper.
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { isSubmitKey } from '../../../src/browser/enter-key';
import { randomText } from '../../../src/browser/random-text';
import { teacherLanguage } from '../../../src/locales/teacher/language';
import type { Correction } from '../../../src/storage/class/markbook';
import type { SetWork } from '../../../src/storage/class/set-work';
import { button } from '../../shared/button';
import { isolated, tidyName } from '../markbook/names';
import type { ClassPage } from '../page/class-page';
import type { ClassState, WorkDialog } from '../page/state';
import type { ReportedActivity } from '../report/activities';
import { writeDay } from '../report/days';
import { hasResult, isSetFor } from '../report/handed-in';
import type { ListedPupil } from '../report/listed-pupils';
import { MAX_OUT_OF, paperMarkOf, readPaper, readScore, setPaperMark } from '../report/paper-marks';
import { joinable, partsFor, setColumn, sourcesOf, workOf } from '../report/set-for';
import { activityName, closeDialog, modal, nameOf, note, redrawnFor } from './common';
import { groupBoxes } from './groups';

/** A dialog's heading, its fields, and what saving it decides. Null refuses, once the form shows why. */
interface Form {
  readonly heading: string;
  readonly fields: unknown;
  readonly read: (form: HTMLFormElement) => Correction | null;
}

const scores = new Intl.NumberFormat(teacherLanguage(), { useGrouping: false });

const groupsTicked = (form: HTMLFormElement): number[] => new FormData(form).getAll('group').map(Number);

const fieldIn = (form: HTMLFormElement, name: string): HTMLInputElement =>
  form.elements.namedItem(name) as HTMLInputElement;

/** Shows why a field is refused. The browser's own messages would be in the browser's language. */
function refuse(field: HTMLInputElement, cause: string): null {
  (field.form?.querySelector('.fault') as HTMLElement).textContent = cause;
  field.setAttribute('aria-invalid', 'true');
  field.focus();
  return null;
}

function setForForm(state: ClassState, activity: ReportedActivity): Form {
  const work = workOf(activity);
  const own = sourcesOf(activity);
  const others = [...own.slice(1), ...joinable(state.report, activity)];
  const box = (other: ReportedActivity, i: number): TemplateResult =>
    html`<label><input type="checkbox" name="joined" value=${i} ?checked=${own.includes(other)} /> <span>${writeDay(other.day)} · <bdi>${activityName(other)}</bdi></span></label>`;
  const column = html`<fieldset class="stacked"><legend>${msg('In the same column')}</legend>${others.map(box)}${note(msg('Tick the same piece of work at another group’s level.'))}</fieldset>`;
  const read = (form: HTMLFormElement): Correction => {
    const joined = new FormData(form).getAll('joined').map(i => others[Number(i)]);
    const parts = partsFor(groupsTicked(form), state.report, work.parts);
    const apart = own.slice(1).filter(other => !joined.includes(other));
    return setColumn(state, { ...work, parts }, [...own.slice(0, 1), ...joined], apart);
  };
  const groups = groupBoxes(
    state,
    work.parts.map(({ group }) => group),
  );
  return { heading: msg('Who was this set for?'), fields: [groups, others.length > 0 ? column : nothing], read };
}

function readMarks(
  state: ClassState,
  work: SetWork,
  pupils: readonly ListedPupil[],
  form: HTMLFormElement,
): Correction | null {
  const total = fieldIn(form, 'out-of');
  const outOf = readScore(total.value);
  if (!outOf || outOf > MAX_OUT_OF)
    return refuse(total, msg(str`“Out of” needs a number above 0, up to ${scores.format(MAX_OUT_OF)}.`));
  const decisions: Correction[] = [];
  for (const pupil of pupils) {
    const field = fieldIn(form, `mark-${pupil.id}`);
    const typed = field.value.normalize('NFKC').trim();
    const paper = readPaper(typed.includes('/') ? typed : `${typed}/${outOf}`);
    if (typed && !paper)
      return refuse(
        field,
        msg(
          str`${isolated(pupil.name)}: a mark is a number from 0 to ${scores.format(outOf)}. Leave it empty for none.`,
        ),
      );
    decisions.push(setPaperMark(state.book, work.id, pupil, paper));
  }
  return decisions.flat();
}

function paperForm(state: ClassState, activity: ReportedActivity | undefined): Form {
  const { book, report } = state;
  const work = activity ? workOf(activity) : { id: randomText(4), at: Date.now(), parts: [] };
  const markOf = (pupil: ListedPupil): ReturnType<typeof paperMarkOf> => paperMarkOf(book, work.id, pupil);
  const pupils = report.register.filter(pupil => isSetFor(activity, pupil) || markOf(pupil));
  const onScreen = [...(activity?.results.values() ?? [])].find(({ maximum }) => maximum)?.maximum;
  const outOf = pupils.map(markOf).find(Boolean)?.outOf ?? onScreen ?? 10;
  const line = (pupil: ListedPupil): TemplateResult => {
    const mark = markOf(pupil);
    const text = mark ? [mark.score, ...(mark.outOf === outOf ? [] : [mark.outOf])].map(scores.format).join('/') : '';
    return html`<label>${nameOf(pupil)}<input name="mark-${pupil.id}" inputmode="decimal" size="4" dir="ltr" autocomplete="off" value=${text} /></label>`;
  };
  const about = [
    html`<label class="field">${msg('Title')}<input name="title" maxlength="100" dir="auto" autocomplete="off" /></label>`,
    groupBoxes(state, []),
  ];
  const fields = html`
    ${activity ? nothing : about}
    <div class="paper-marks">
      <label><b>${msg('Out of', { desc: 'Before the field for the highest possible mark' })}</b><input name="out-of" inputmode="decimal" size="4" dir="ltr" autocomplete="off" value=${scores.format(outOf)} /></label>
      ${pupils.map(line)}
    </div>
  `;
  const read = (form: HTMLFormElement): Correction | null => {
    const title = activity ? work.title : tidyName(fieldIn(form, 'title').value);
    if (title === '') return refuse(fieldIn(form, 'title'), msg('Give the work a title.'));
    const marks = readMarks(state, work, pupils, form);
    const piece = activity ? work : { ...work, title, parts: partsFor(groupsTicked(form), report, []) };
    return marks && [...setColumn(state, piece, activity ? sourcesOf(activity) : []), ...marks];
  };
  return { heading: msg('Marks from paper'), fields, read };
}

/** Enter goes on to the next field, as in a spreadsheet, and from the last one to "Save". */
function onKeyDown(event: KeyboardEvent): void {
  const fields = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>('input, .main')];
  if (!isSubmitKey(event) || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  fields[fields.indexOf(event.target) + 1].focus();
}

function dialogView(state: ClassState, { kind, key }: WorkDialog, page: ClassPage): unknown {
  const activity = state.report.activities.find(each => key !== null && hasResult(each, key));
  const { heading, fields, read } =
    kind === 'set-for' && activity ? setForForm(state, activity) : paperForm(state, activity);
  const close = (): void => {
    closeDialog('work');
    page.update({ workDialog: null });
  };
  const save = (event: Event): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    for (const field of form.querySelectorAll('[aria-invalid]')) field.removeAttribute('aria-invalid');
    const decisions = read(form);
    if (!decisions) return;
    close();
    page.decide(decisions, msg('Saved.'));
  };
  let hasTyping = false;
  // One press of Escape must not lose a class's marks.
  const keepTyping = { capture: true, handleEvent: (event: Event) => hasTyping && event.preventDefault() };
  const content = html`
    <form novalidate @submit=${save} @keydown=${onKeyDown} @input=${() => (hasTyping = kind === 'paper')}>
      <h2 id="work-label">${heading}</h2>
      ${activity ? note(html`<bdi>${activityName(activity)}</bdi>`) : nothing} ${fields}
      <div class="foot">
        <p class="fault" role="alert"></p>
        <div class="buttons">${button(msg('Cancel'), close)} <button class="main">${msg('Save')}</button></div>
      </div>
    </form>
  `;
  return html`<div @cancel=${keepTyping}>${modal('work', 'dialog', content, close)}</div>`;
}

/** The open dialog. It is drawn once, so that results which arrive meanwhile do not disturb what is being typed. */
export function workDialog(state: ClassState, page: ClassPage): unknown {
  const { workDialog: dialog } = state;
  return redrawnFor([dialog], () => (dialog ? dialogView(state, dialog, page) : nothing));
}

/** The buttons that open the dialogs for an activity. They need a class list. */
export function workButtons({ report }: ClassState, activity: ReportedActivity, page: ClassPage): unknown {
  const { key, work, practice } = activity;
  if (report.register.length === 0) return nothing;
  const open = (kind: WorkDialog['kind']) => (): void => page.update({ workDialog: { kind, key } });
  const hasChoice = report.register.some(({ group }) => group > 0) || Boolean(work?.parts.length);
  return [
    practice ? nothing : button(msg('Type in marks from paper'), open('paper'), 'quiet'),
    hasChoice && !work?.week && practice !== 'free'
      ? button(msg('Who was this set for?'), open('set-for'), 'quiet')
      : nothing,
  ];
}
