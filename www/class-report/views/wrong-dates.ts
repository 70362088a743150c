// The results whose dates look wrong, pupil by pupil.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { groupBy } from '../../../src/engine/core/group-by';
import { counted } from '../../../src/locales/teacher/phrases';
import { button } from '../../shared/button';
import { isolated } from '../markbook/names';
import type { ClassPage } from '../page/class-page';
import { setDate } from '../report/corrections';
import { isRedated } from '../report/dates';
import { writeDays } from '../report/days';
import { senderOf, type Person } from '../report/people';
import type { ClassReport } from '../report/report';
import { tryName } from '../report/titles';
import type { Try } from '../report/tries';
import { nameOf, note } from './common';

function daysOf(tries: readonly Try[], key: 'day' | 'ownDay'): string {
  const days = tries.map(tried => tried[key]);
  return writeDays(Math.min(...days), Math.max(...days));
}

function item(person: Person, tries: readonly Try[], page: ClassPage): TemplateResult {
  const [first] = tries;
  const what = tries.length > 1 ? `${counted(tries.length, 'result')} are` : `“${isolated(tryName(first))}” is`;
  const why = first.ownDay > first.day ? 'later than the day that it came' : 'long before the others';
  const counts = isRedated(first) ? ` Counted on ${daysOf(tries, 'day')}, when you added it.` : '';
  const decide = (choice: 'own' | 'added', statusText: string) => (): void =>
    page.decide(setDate(tries, choice), statusText);
  const wasAdded = tries.every(({ result }) => result.addedAt !== undefined);
  return html`
    <li>
      <p><strong>${nameOf(person)}</strong> <span>${what} dated ${daysOf(tries, 'ownDay')}, ${why}.${counts}</span></p>
      <div class="buttons screen-only">
        ${wasAdded ? button('Use the day added', decide('added', 'It counts on the day that you added it.')) : nothing}
        ${button('The date is right', decide('own', 'It counts on its own date.'), 'quiet')}
      </div>
    </li>
  `;
}

/** Says which dates look wrong, and lets the teacher settle them. */
export function wrongDates({ misdated, roster }: ClassReport, page: ClassPage): unknown {
  if (misdated.length === 0) return nothing;
  const personOf = ({ result }: Try): Person => roster.attributionOf(result).pupil ?? senderOf(result);
  const groups = groupBy(misdated, tried => `${Math.sign(tried.ownDay - tried.day)} ${personOf(tried).key}`);
  return html`
    <section id="dates" class="panel">
      <h2>Dates that look wrong</h2>
      ${note('Check the clock of the pupil’s device. If many pupils are listed here, check this device’s clock.')}
      <ul>${[...groups.values()].map(tries => item(personOf(tries[0]), tries, page))}</ul>
    </section>
  `;
}
