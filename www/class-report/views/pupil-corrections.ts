// On a pupil's page: renaming, merging and splitting, and moving or removing single results.
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { isSubmitKey } from '../../../src/browser/enter-key';
import { plural } from '../../../src/locales/teacher/language';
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
  if (!person.key) return showFieldError(document.getElementById(fieldId), msg('Give a name.'));
  const other = othersThan(page, pupil).find(({ key }) => key === person.key);
  const apply = (statusText: string): void =>
    applyCorrection(
      page,
      rename(page.state.book, page.state.report, pupil, (other ?? person).name),
      statusText,
      person.key,
    );
  const [oldName, newName] = [pupil, other ?? person].map(({ name }) => isolated(name));
  if (!other) return apply(msg(str`“${oldName}” is now called “${newName}”.`));
  page.ask(
    msg(
      str`Make “${oldName}” and “${newName}” one pupil, called “${newName}”? Later results under either name go there too.`,
    ),
    msg('Merge'),
    () => apply(msg(str`“${oldName}” is now part of “${newName}”.`, { desc: 'Two names were merged into one pupil.' })),
  );
}

function nameControls(pupil: Pupil, page: ClassPage): TemplateResult {
  const others = othersThan(page, pupil).filter(person => !isNameless(person));
  const split = (person: Person): unknown =>
    html`<li>${nameOf(person)} ${button(msg('Split off', { desc: 'A button that makes a name a separate pupil again.' }), () => applyCorrection(page, splitOff(person), msg(str`“${isolated(person.name)}” is now a separate pupil.`), pupil.key, person.key), 'quiet')}</li>`;
  const aliases = otherNamesOf(page.state.report, pupil);
  const submit = (): void => giveName(page, pupil, 'new-name');
  return html`
    <h3>${msg('Name')}</h3>
    <p class="buttons">
      <label>${msg('Pupil’s name')} <input id="new-name" maxlength="100" dir="auto" value=${pupil.name} @keydown=${(event: KeyboardEvent) => isSubmitKey(event) && [event.preventDefault(), submit()]} /></label>
      ${button(msg('Rename'), submit)}
    </p>
    <p class="buttons" ?hidden=${others.length === 0}>
      <label>${msg('The same child as', { desc: 'Before a list of names.' })} <select id="same-as"><option value="">${msg('Choose…')}</option>${others.map(({ name }) => html`<option value=${name}>${name}</option>`)}</select></label>
      ${button(msg('Merge'), () => giveName(page, pupil, 'same-as'))}
    </p>
    <datalist id="names">${others.map(({ name }) => html`<option value=${name}></option>`)}</datalist>
    ${aliases.length > 0 ? [note(msg('Results under these names count for this pupil too:')), html`<ul class="aliases">${aliases.map(split)}</ul>`] : nothing}
  `;
}

function resultControls(pupil: Pupil, page: ClassPage): TemplateResult {
  const tries = [...pupil.tries].reverse();
  const withTicked = (action: (ticked: Try[], count: number) => void) => (): void => {
    const boxes = tickBoxes();
    const ticked = tries.filter((_, i) => boxes[i].checked);
    if (ticked.length > 0) action(ticked, ticked.length);
    else showFieldError(boxes[0], msg('Tick at least one result.'));
  };
  const moveTicked = withTicked((ticked, count) => {
    const person = personNamed(tidyName(valueOf('move-to')));
    if (!person.key || person.key === pupil.key)
      return showFieldError(document.getElementById('move-to'), msg('Give another pupil’s name, or a new one.'));
    const moved = plural(msg('{count, plural, one {# result} other {# results}} moved to “{name}”.'), {
      count,
      name: isolated(person.name),
    });
    applyCorrection(page, move(ticked, person.name), moved, pupil.key, person.key);
  });
  const removeTicked = withTicked((ticked, count) =>
    page.ask(
      plural(
        msg(
          'Remove {count, plural, one {# result} other {# results}} of “{name}” from the report? You can put removed results back at the foot of the report.',
        ),
        { count, name: isolated(pupil.name) },
      ),
      msg('Remove'),
      () =>
        applyCorrection(
          page,
          setRemoved(ticked, true),
          plural(msg('{count, plural, one {# result removed.} other {# results removed.}}'), { count }),
          pupil.key,
        ),
    ),
  );
  const tickAll = ({ target }: Event): void =>
    tickBoxes().forEach(box => (box.checked = (target as HTMLInputElement).checked));
  const rows = tries.map(tried => [
    html`<label><input type="checkbox" /> ${writeDay(tried.day)}</label>`,
    html`<bdi>${tryName(tried)}</bdi>`,
    isDrill(tried) ? msg('drill') : markText(tried),
    rightOf(tried),
    describeEnding(tried.head) || DASH,
    nameOf(senderOf(tried.result)),
  ]);
  return html`
    <h3>${msg('Results')}</h3>
    ${note(msg('If two children share this name, tick one child’s results and move them to another name.'))}
    <p class="buttons">
      <label>${msg('Move to', { desc: 'Before a field for another pupil’s name.' })} <input id="move-to" list="names" maxlength="100" dir="auto" autocomplete="off" /></label>
      ${button(msg('Move ticked results'), moveTicked)} ${button(msg('Remove ticked results'), removeTicked)}
    </p>
    <div id="own-results">
      ${table(msg('Results'), [html`<label><input type="checkbox" aria-label=${msg('Tick all')} @change=${tickAll} /> ${msg('Date')}</label>`, msg('Activity'), msg('Mark'), msg('Right'), msg('Ending'), msg('Handed in as', { desc: 'A column of the names that pupils typed.' })], rows)}
    </div>
  `;
}

/** The controls under a pupil's sheet. They are not printed. */
export function pupilCorrections(pupil: Pupil, page: ClassPage): TemplateResult {
  return html`<section id="corrections" class="screen-only" aria-label=${msg('Corrections', { desc: 'The teacher’s changes to names and results.' })}>${nameControls(pupil, page)}${resultControls(pupil, page)}</section>`;
}
