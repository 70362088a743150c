// On a pupil's page: renaming, merging and splitting, and moving or removing single results.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { isSubmitKey } from '../../../src/browser/enter-key';
import { counted } from '../../../src/locales/teacher/phrases';
import type { Correction } from '../../../src/storage/class/markbook';
import { button } from '../../shared/button';
import { isolated, tidyName } from '../markbook/names';
import type { ClassPage } from '../page/class-page';
import { move, otherNamesOf, rename, setRemoved, splitOff } from '../report/corrections';
import { writeDay } from '../report/days';
import { byName, isNameless, personNamed, senderOf, type Person } from '../report/people';
import type { Pupil } from '../report/pupils';
import { tryName } from '../report/titles';
import { isDrill, type Try } from '../report/tries';
import { describeEnding } from '../report/wording';
import { DASH, markText, nameOf, note, rightOf, valueOf } from './common';
import { table } from './table';

const quoted = ({ name }: Person): string => `“${isolated(name)}”`;
const tickBoxes = (): HTMLInputElement[] => [
  ...document.querySelectorAll<HTMLInputElement>('#own-results tbody input'),
];

/** Shows the browser's own validation message at a field. */
function showFieldError(field: Element | null, text: string): void {
  const input = field as HTMLInputElement;
  input.setCustomValidity(text);
  input.reportValidity();
  input.addEventListener('blur', () => input.setCustomValidity(''), { once: true });
}

/** Makes a correction, and stays with the pupil, or with the one that they have become. */
function applyCorrection(page: ClassPage, correction: Correction, statusText: string, ...keys: string[]): void {
  page.decide(correction, statusText);
  page.showPupil(keys.find(key => page.state.report.pupils.some(pupil => pupil.key === key)) ?? null);
}

function othersThan(page: ClassPage, pupil: Pupil): Person[] {
  const { pupils, absent } = page.state.report;
  return [...pupils, ...absent].filter(({ key }) => key !== pupil.key).sort(byName);
}

function giveName(page: ClassPage, pupil: Pupil, fieldId: string): void {
  const person = personNamed(tidyName(valueOf(fieldId)));
  if (!person.key) return showFieldError(document.getElementById(fieldId), 'Give a name.');
  const other = othersThan(page, pupil).find(({ key }) => key === person.key);
  const apply = (statusText: string): void =>
    applyCorrection(
      page,
      rename(page.state.book, page.state.report, pupil, (other ?? person).name),
      statusText,
      person.key,
    );
  if (!other) return apply(`${quoted(pupil)} is now called ${quoted(person)}.`);
  page.ask(
    `Make ${quoted(pupil)} and ${quoted(other)} one pupil, called ${quoted(other)}? Later results under either name go there too.`,
    'Merge',
    () => apply(`${quoted(pupil)} is now part of ${quoted(other)}.`),
  );
}

function nameControls(pupil: Pupil, page: ClassPage): TemplateResult {
  const others = othersThan(page, pupil).filter(person => !isNameless(person));
  const split = (person: Person): unknown =>
    html`<li>${nameOf(person)} ${button('Split off', () => applyCorrection(page, splitOff(person), `${quoted(person)} is now a separate pupil.`, pupil.key, person.key), 'quiet')}</li>`;
  const aliases = otherNamesOf(page.state.report, pupil);
  const submit = (): void => giveName(page, pupil, 'new-name');
  return html`
    <h3>Name</h3>
    <p class="buttons">
      <label>Pupil’s name <input id="new-name" maxlength="100" dir="auto" value=${pupil.name} @keydown=${(event: KeyboardEvent) => isSubmitKey(event) && [event.preventDefault(), submit()]} /></label>
      ${button('Rename', submit)}
    </p>
    <p class="buttons" ?hidden=${others.length === 0}>
      <label>The same child as <select id="same-as"><option value="">Choose…</option>${others.map(({ name }) => html`<option value=${name}>${name}</option>`)}</select></label>
      ${button('Merge', () => giveName(page, pupil, 'same-as'))}
    </p>
    <datalist id="names">${others.map(({ name }) => html`<option value=${name}></option>`)}</datalist>
    ${aliases.length > 0 ? [note('Results under these names count for this pupil too:'), html`<ul class="aliases">${aliases.map(split)}</ul>`] : nothing}
  `;
}

function resultControls(pupil: Pupil, page: ClassPage): TemplateResult {
  const tries = [...pupil.tries].reverse();
  const withTicked = (action: (ticked: Try[], count: string) => void) => (): void => {
    const boxes = tickBoxes();
    const ticked = tries.filter((_, i) => boxes[i].checked);
    if (ticked.length > 0) action(ticked, counted(ticked.length, 'result'));
    else showFieldError(boxes[0], 'Tick at least one result.');
  };
  const moveTicked = withTicked((ticked, count) => {
    const person = personNamed(tidyName(valueOf('move-to')));
    if (!person.key || person.key === pupil.key)
      return showFieldError(document.getElementById('move-to'), 'Give another pupil’s name, or a new one.');
    applyCorrection(page, move(ticked, person.name), `${count} moved to ${quoted(person)}.`, pupil.key, person.key);
  });
  const removeTicked = withTicked((ticked, count) =>
    page.ask(
      `Remove ${count} of ${quoted(pupil)} from the report? You can put removed results back at the foot of the report.`,
      'Remove',
      () => applyCorrection(page, setRemoved(ticked, true), `${count} removed.`, pupil.key),
    ),
  );
  const tickAll = ({ target }: Event): void =>
    tickBoxes().forEach(box => (box.checked = (target as HTMLInputElement).checked));
  const rows = tries.map(tried => [
    html`<label><input type="checkbox" /> ${writeDay(tried.day)}</label>`,
    html`<bdi>${tryName(tried)}</bdi>`,
    isDrill(tried) ? 'drill' : markText(tried),
    rightOf(tried),
    describeEnding(tried.head) || DASH,
    nameOf(senderOf(tried.result)),
  ]);
  return html`
    <h3>Results</h3>
    ${note('If two children share this name, tick one child’s results and move them to another name.')}
    <p class="buttons">
      <label>Move to <input id="move-to" list="names" maxlength="100" dir="auto" autocomplete="off" /></label>
      ${button('Move ticked results', moveTicked)} ${button('Remove ticked results', removeTicked)}
    </p>
    <div id="own-results">
      ${table('Results', [html`<label><input type="checkbox" aria-label="Tick all" @change=${tickAll} /> Date</label>`, 'Activity', 'Mark', 'Right', 'Ending', 'Handed in as'], rows)}
    </div>
  `;
}

/** The controls under a pupil's sheet. They are not printed. */
export function pupilCorrections(pupil: Pupil, page: ClassPage): TemplateResult {
  return html`<section id="corrections" class="screen-only" aria-label="Corrections">${nameControls(pupil, page)}${resultControls(pupil, page)}</section>`;
}
