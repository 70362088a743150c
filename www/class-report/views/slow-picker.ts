import { msg } from '@lit/localize';
import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import { range } from '../../../src/engine/core/numbers';
import { plural } from '../../../src/locales/teacher/language';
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
    option(
      value,
      value === 'off'
        ? msg('Never slow')
        : plural(msg('{count, plural, one {# second} other {# seconds}}'), { count: value }),
    ),
  );
  return html`<label>${msg('Slow after')} <select id=${pupil ? 'own-slow-after' : 'slow-after'} @change=${choose}>${option(null, pupil ? msg('As for the class') : msg('As in each activity'))}${options}</select></label>`;
}
