// The results whose name fits more than one pupil.
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { plural } from '../../../src/locales/teacher/language';
import type { Correction } from '../../../src/storage/class/markbook';
import { isolated } from '../markbook/names';
import type { ClassPage } from '../page/class-page';
import type { ClassState } from '../page/state';
import { move, nameForUnlisted, setShared } from '../report/corrections';
import { writeTime } from '../report/days';
import { personNamed, senderOf, type Person } from '../report/people';
import { tryName } from '../report/titles';
import type { Try } from '../report/tries';
import { nameOf, note, redrawnFor, scoreText } from './common';

/** How many are asked about at a time. */
const MAX_SHOWN = 10;

const unbroken = (text: string): string => text.replaceAll(' ', '\u00a0');

/** Makes a change to the list, whose buttons are all drawn again, and gives the focus to one of them. */
function changeList(event: Event, change: () => void): void {
  const around = (event.target as Element).closest('dialog, main') as Element;
  change();
  around.querySelector<HTMLElement>('.whose button')?.focus({ preventScroll: true });
}

function answer(page: ClassPage, tried: Try, { name }: Person): void {
  const before = page.state.report.waiting.length;
  page.decide(move([tried], name));
  const settled = before - page.state.report.waiting.length;
  const who = isolated(name);
  const text =
    settled > 1
      ? plural(
          msg('Counted for {who}, with {count, plural, one {# more} other {# more}} from the same name and device.', {
            desc: 'A result now counts for a pupil, and so do some more results.',
          }),
          { who, count: settled - 1 },
        )
      : msg(str`Counted for ${who}.`, { desc: 'A result now counts for the pupil who is named.' });
  page.update({ lastAnswer: { tried, text } });
}

function question(tried: Try, page: ClassPage): TemplateResult {
  const { report } = page.state;
  const attribution = report.roster.attributionOf(tried.result);
  const choice = (person: Person, label: unknown, className: string = ''): TemplateResult =>
    html`<button type="button" class=${className} @click=${(event: Event) => changeList(event, () => answer(page, tried, person))}>${label}</button>`;
  const sender = senderOf(tried.result);
  const details = [isolated(tryName(tried)), ...[writeTime(tried.at), scoreText(tried)].map(unbroken)].join(' · ');
  return html`
    <li>
      <p><strong>${nameOf(sender)}</strong> <span>${details}</span></p>
      <div class="buttons" role="group" aria-label="${isolated(sender.name)} · ${details}">
        ${attribution.pupil ? nothing : attribution.choices.map(person => choice(person, nameOf(person)))}
        ${choice(personNamed(nameForUnlisted(report, tried)), msg('Someone else'), 'quiet')}
      </div>
    </li>
  `;
}

function answered({ tried, text }: NonNullable<ClassState['lastAnswer']>, page: ClassPage): TemplateResult {
  const action = (label: string, correction: Correction): TemplateResult => {
    const correct = (): void => {
      page.decide(correction);
      page.update({ lastAnswer: null });
    };
    return html`<button type="button" class="quiet" @click=${(event: Event) => changeList(event, correct)}>${label}</button>`;
  };
  const shared = setShared(page.state.book, tried);
  return html`<p class="answered">${text} ${action(msg('Undo'), move([tried], ''))} ${shared && action(msg('Two children use that device'), shared)}</p>`;
}

function content(waiting: readonly Try[], { lastAnswer }: ClassState, page: ClassPage): unknown {
  if (waiting.length === 0 && !lastAnswer) return nothing;
  const later = waiting.length - MAX_SHOWN;
  return html`
    <section class="whose panel screen-only ${waiting.length > 0 ? 'open' : ''}">
      <h2>${msg('Whose is this?')}</h2>
      ${waiting.length > 0 ? note(msg('These count for nobody until you say. Your answer also holds for later results from the same name and device.')) : nothing}
      <ul>${waiting
        .slice(-MAX_SHOWN)
        .reverse()
        .map(tried => question(tried, page))}</ul>
      ${later > 0 ? note(plural(msg('Then {count, plural, one {# earlier result} other {# earlier results}}.', { desc: 'More results wait after those that are listed.' }), { count: later })) : nothing}
      ${lastAnswer ? answered(lastAnswer, page) : nothing}
    </section>
  `;
}

/** Asks whose each waiting result is, the newest first. Beside the camera it asks only about the `scanned` ids, the last first. */
export function whoseView(state: ClassState, page: ClassPage, scanned?: readonly string[]): unknown {
  const { waiting } = state.report;
  const asked = (): readonly Try[] =>
    scanned?.flatMap(id => waiting.filter(({ result }) => result.id === id)) ?? waiting;
  return redrawnFor([state.report, state.lastAnswer, scanned], () => content(asked(), state, page));
}
