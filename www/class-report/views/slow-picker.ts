import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import { range } from '../../../src/engine/core/numbers';
import { counted } from '../../../src/locales/teacher/phrases';
import type { ClassPage } from '../page/class-page';
import type { ClassState } from '../page/state';
import { setSlowAfter } from '../report/corrections';
import type { Pupil } from '../report/pupils';
import { inOrder, ownSlowAfter, readSlowAfter, type SlowAfter } from '../report/slow';

const CHOICES = [...range(2, 10), 12, 15, 20, 30, 45, 60, 'off' as const];

/** Chooses when an answer is slow, for one pupil or else for the class. */
export function slowPicker({ book, report }: ClassState, page: ClassPage, pupil?: Pupil): TemplateResult {
  const chosen = pupil ? ownSlowAfter(book, report.roster, pupil) : report.slowAfter;
  const choose = ({ target }: Event): void =>
    page.decide(setSlowAfter(readSlowAfter((target as HTMLSelectElement).value), pupil));
  const option = (value: SlowAfter, label: string): TemplateResult =>
    html`<option value=${value ?? ''} .selected=${live(value === chosen)}>${label}</option>`;
  const options = inOrder([...CHOICES, chosen ?? 'off']).map(value =>
    option(value, value === 'off' ? 'Never slow' : counted(value, 'second')),
  );
  return html`<label>Slow after <select id=${pupil ? 'own-slow-after' : 'slow-after'} @change=${choose}>${option(null, pupil ? 'As for the class' : 'As in each activity')}${options}</select></label>`;
}
