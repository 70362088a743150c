// The results whose dates look wrong, pupil by pupil.
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { groupBy } from '../../../src/engine/core/group-by';
import { plural } from '../../../src/locales/teacher/language';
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

function describeDates(tries: readonly Try[]): string {
  const [first] = tries;
  const [title, days, isLate] = [isolated(tryName(first)), daysOf(tries, 'ownDay'), first.ownDay > first.day];
  if (tries.length === 1)
    return isLate
      ? msg(str`“${title}” is dated ${days}, later than the day that it came.`, {
          desc: 'The second placeholder is a date. The first is an activity’s title.',
        })
      : msg(str`“${title}” is dated ${days}, long before the others.`, {
          desc: 'The second placeholder is a date. The first is an activity’s title.',
        });
  const message = isLate
    ? msg('{count, plural, one {# result is} other {# results are}} dated {days}, later than the day that it came.', {
        desc: '{days} is a date, or a range of dates.',
      })
    : msg('{count, plural, one {# result is} other {# results are}} dated {days}, long before the others.', {
        desc: '{days} is a date, or a range of dates.',
      });
  return plural(message, { count: tries.length, days });
}

function item(person: Person, tries: readonly Try[], page: ClassPage): TemplateResult {
  const [first] = tries;
  const text = [
    describeDates(tries),
    isRedated(first) &&
      msg(str`Counted on ${daysOf(tries, 'day')}, when you added it.`, {
        desc: 'About a result. The placeholder is a date, or a range of dates.',
      }),
  ]
    .filter(Boolean)
    .join(' ');
  const decide = (choice: 'own' | 'added', statusText: string) => (): void =>
    page.decide(setDate(tries, choice), statusText);
  const wasAdded = tries.every(({ result }) => result.addedAt !== undefined);
  return html`
    <li>
      <p><strong>${nameOf(person)}</strong> <span>${text}</span></p>
      <div class="buttons screen-only">
        ${wasAdded ? button(msg('Use the day added'), decide('added', msg('It counts on the day that you added it.', { desc: '“It” is a result.' }))) : nothing}
        ${button(msg('The date is right'), decide('own', msg('It counts on its own date.', { desc: '“It” is a result.' })), 'quiet')}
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
      <h2>${msg('Dates that look wrong')}</h2>
      ${note(msg('Check the clock of the pupil’s device. If many pupils are listed here, check this device’s clock.'))}
      <ul>${[...groups.values()].map(tries => item(personOf(tries[0]), tries, page))}</ul>
    </section>
  `;
}
