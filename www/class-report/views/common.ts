// Small pieces of markup that the class report's views share.
import { msg, str } from '@lit/localize';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Score } from '../../../src/engine/questions/tally';
import { wholeTopicOf, type SkillCount } from '../../../src/engine/reports/skills';
import { plural } from '../../../src/locales/teacher/language';
import { teacherI18n } from '../../../src/locales/teacher/phrases';
import { isolated } from '../markbook/names';
import type { ClassPage } from '../page/class-page';
import type { ReportedActivity } from '../report/activities';
import type { Person } from '../report/people';
import type { Try } from '../report/tries';
import { commaList, labelled, unmarkedTextsOf, writeSkill } from '../report/wording';
import { typeset } from './typeset';

/** The text of a cell that has no value. */
export const DASH = '–';

/** A share from 0 to 1 as a percentage. */
export const { percent } = teacherI18n;

/** A share as a percentage without decimals. */
export const wholePercent = (share: number): string => percent(Math.round(share * 100) / 100);

/** A quiet paragraph. */
export const note = (...text: unknown[]): TemplateResult => html`<p class="note">${text}</p>`;

/** Small text after a figure. */
export const small = (text: string): TemplateResult => html`<small> ${text}</small>`;

/** A score as "18 of 20". */
export function rightOf(score: Score): string {
  if (score.answered === 0) return DASH;
  const [correct, answered] = [score.correct, score.answered].map(teacherI18n.number);
  return msg(str`${correct} of ${answered}`, { id: 'report-score', desc: 'A score: 18 right answers out of 20.' });
}

/** The label that opens the rest of a list. */
export function moreText(count: number): string {
  return plural(msg('{count, plural, one {# more} other {# more}}'), { count });
}

/** A count of pupils. */
export function pupilsText(count: number): string {
  return plural(msg('{count, plural, one {# pupil} other {# pupils}}'), { count });
}

/** How often something happened, when that is more than once. */
export function timesText(count: number): string {
  return plural(
    msg('{count, plural, one {# time} other {# times}}', {
      desc: 'How often a question was missed, or an answer given.',
    }),
    { count },
  );
}

/** A name. One in Arabic must not reorder what stands beside it. */
export const nameOf = ({ name }: Person): TemplateResult => html`<bdi translate="no">${name}</bdi>`;

/** Names in a row, without an element for each of thousands. */
export const namesOf = (people: readonly Person[]): string => commaList(people.map(({ name }) => isolated(name)));

/** Facts and topics, each in a chip. A topic has its score. */
export function chips(counts: readonly SkillCount[]): TemplateResult {
  const chip = (count: SkillCount): TemplateResult =>
    wholeTopicOf(count)
      ? html`<li class="topic">${labelled(writeSkill(count), '')}<span>${rightOf(count)}</span></li>`
      : html`<li>${typeset(writeSkill(count))}</li>`;
  return html`<ul class="chips">${counts.map(chip)}</ul>`;
}

/** What an activity is called: the teacher's title, or else its game and rules. */
export const activityName = ({ title, settings }: ReportedActivity): string => title ?? settings;

/** A try's mark, or what stands in its place. */
export function markText({ head, mark, correct }: Pick<Try, 'head' | 'mark' | 'correct'>): string {
  if (mark !== null) return percent(mark);
  return head ? (unmarkedTextsOf(head.game)?.result(correct) ?? msg('no answers')) : msg('no mark');
}

/** A try's right answers, or its mark where it has no answers or they are not marked. */
export function scoreText(tried: Try): string {
  return tried.answered > 0 && tried.mark !== null ? rightOf(tried) : markText(tried);
}

/** A section with a heading. */
export function section(id: string, title: string, ...children: unknown[]): TemplateResult {
  return html`<section id=${id}><h2>${title}</h2>${children}</section>`;
}

/** A collapsible part, and stays as the teacher left it. Its content is made only while it is open. */
export function collapsible(
  page: ClassPage,
  name: string,
  summary: unknown,
  content: () => unknown,
  isOpenByDefault: boolean = false,
): TemplateResult {
  const { expanded, isPrinting } = page.state;
  const isOpen = isPrinting || (expanded[name] ?? isOpenByDefault);
  const toggle = (event: Event): void => {
    event.preventDefault();
    page.update({ expanded: { ...page.state.expanded, [name]: !isOpen } });
  };
  return html`<details ?open=${isOpen}><summary @click=${toggle}>${summary}</summary>${isOpen ? content() : nothing}</details>`;
}

function showModal(dialog?: Element): void {
  // Lit hands the element over before it is on the page.
  if (dialog instanceof HTMLDialogElement)
    queueMicrotask(() => dialog.isConnected && !dialog.open && dialog.showModal());
}

/** A modal dialog, open for as long as it is rendered. Close it with {@link closeDialog}, which restores the focus. */
export function modal(
  id: string,
  role: 'dialog' | 'alertdialog',
  content: unknown,
  onClose: () => void,
): TemplateResult {
  return html`<dialog id=${id} role=${role} aria-labelledby="${id}-label" ${ref(showModal)} @close=${onClose}>${content}</dialog>`;
}

/** Closes the dialog with an id. */
export function closeDialog(id: string): void {
  (document.getElementById(id) as HTMLDialogElement | null)?.close();
}

/** The field that an event came from. */
export const fieldOf = ({ target }: Event): HTMLInputElement => target as HTMLInputElement;

/** What is in the field with an id. */
export function valueOf(id: string): string {
  return (document.getElementById(id) as HTMLInputElement).value;
}

/** Draws something again when one of some values changes, and only then. A page translator leaves changed text stale otherwise. */
export const redrawnFor = (values: unknown[], draw: () => unknown): unknown => guard(values, () => keyed({}, draw()));
