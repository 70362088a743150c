// Small pieces of markup that the practice page's screens share.
import { html, nothing, svg, type TemplateResult } from 'lit/html.js';
import { playerKey } from '../../../src/engine/core/names';
import { range } from '../../../src/engine/core/numbers';
import { randomAt } from '../../../src/engine/core/random';
import type { Child } from '../../../src/storage/progress/child';
import type { Progress } from '../../../src/storage/progress/progress';
import { button } from '../../shared/button';
import { DAY_MS, mondayOf } from '../../../src/browser/days';
import { liveText } from '../../shared/page';
import { LANGUAGES } from '../../shared/site-files';
import type { PracticePage } from '../page/practice-page';
import type { PracticeState } from '../page/state';
import { languageOf, type PracticeTranslator } from '../page/translator';
import { dayOfRow } from '../progress/practices';

const ICONS = {
  back: 'M19 12H5m7-7-7 7 7 7',
  play: 'M8 5v14l11-7z',
  plus: 'M12 5v14M5 12h14',
  tick: 'm5 13 4.5 4.5L19 7',
  star: 'm12 3 2.8 5.7 6.2.9-4.5 4.4 1.1 6.2-5.6-2.9-5.6 2.9L7.5 14 3 9.6l6.2-.9z',
};

/** How many colours a name's badge can have. The styles have a class for each. */
const COLOURS = 8;

/** A small picture that says nothing to a screen reader. `className` is one more class. */
export function icon(name: keyof typeof ICONS, className: string = ''): TemplateResult {
  return html`<svg class="icon ${name} ${className}" viewBox="0 0 24 24" aria-hidden="true">${svg`<path d=${ICONS[name]} />`}</svg>`;
}

/** Text that only a screen reader gets. */
export function visuallyHidden(text: string): TemplateResult {
  return html`<span class="unseen">${liveText(text)}</span>`;
}

/** A child's name, after its first letter on a colour that is always the same. */
export function nameWithBadge({ name }: Child): TemplateResult {
  const colour = randomAt(playerKey(name))(1, COLOURS);
  return html`
    <span class="badge colour-${colour}" aria-hidden="true" translate="no">${[...name][0].toUpperCase()}</span>
    <bdi translate="no">${name}</bdi>
  `;
}

/** The top of a screen: the back button, and a heading that takes the focus. */
export function topBar(
  page: PracticePage,
  heading: unknown,
  more: unknown = nothing,
  label: string = page.state.i18n.text('back'),
): TemplateResult {
  return html`
    <header class="top">
      <button type="button" class="out" title=${label} aria-label=${label} @click=${() => page.back()}>${icon('back')}</button>
      <h1 tabindex="-1" data-focus>${heading}</h1>
      ${more}
    </header>
  `;
}

/** A bar that is filled to a share from 0 to 1. */
export function bar(share: number, label: string): TemplateResult {
  const percent = Math.round(100 * share);
  // A host's content security policy may refuse a style attribute, but not the property.
  return html`
    <span class="bar" role="progressbar" aria-label=${label} aria-valuenow=${percent}>
      <span .style=${`width: ${percent}%`}></span>
    </span>
  `;
}

/** A number of minutes, in short: "5 min". */
export function writeMinutes({ lang }: PracticeTranslator, minutes: number): string {
  return minutes.toLocaleString(lang, { style: 'unit', unit: 'minute' });
}

/** A way to write days, which are counted from 1970. */
export function dayFormat({ lang }: PracticeTranslator, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat(lang, { ...options, timeZone: 'UTC' });
}

/** The days of this week. One that was practised has a tick, and any other is plain, whether it is past or to come. */
export function weekStrip({ i18n, today }: PracticeState, { log }: Progress): TemplateResult {
  const monday = mondayOf(today);
  const practised = new Set([...log.values()].map(dayOfRow));
  const days = range(monday, monday + 6).filter(day => practised.has(day));
  const [letter, name] = (['narrow', 'long'] as const).map(weekday => dayFormat(i18n, { weekday }));
  const names = i18n.list(days.map(day => name.format(day * DAY_MS)));
  const label = `${i18n.text('dailyWeek')}. ${i18n.text('dailyDays', { n: days.length })}. ${names}`;
  const dayView = (day: number): TemplateResult => html`
    <span class="day ${days.includes(day) ? 'practised' : ''} ${day === today ? 'today' : ''}">
      <span>${days.includes(day) ? icon('tick') : nothing}</span>${letter.format(day * DAY_MS)}
    </span>
  `;
  return html`<div class="week" role="img" aria-label=${label} translate="no">${range(monday, monday + 6).map(dayView)}</div>`;
}

/** The button that opens a file of saved progress. */
export function openButton(page: PracticePage): unknown {
  const open = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    // Emptying the field lets the same file be chosen again.
    if (file) void page.openFile(file).finally(() => (input.value = ''));
  };
  // It has no `accept`, since a file that went through a mail or chat program may have lost its type.
  return html`
    ${button(page.state.i18n.text('dailyOpen'), () => document.querySelector<HTMLElement>('#file')?.click())}
    <input id="file" type="file" hidden @change=${open} />
  `;
}

/** The outcome of the last button press. */
export function messageLine({ i18n, message }: PracticeState): TemplateResult {
  const text = message.map(({ key, values }) => i18n.text(key, values)).join('\n');
  return html`<p class="message ${message[0]?.isFault ? 'wrong' : ''}" role="status">${liveText(text)}</p>`;
}

/** The list of languages, each named in that language. */
export function languagePicker(page: PracticePage): TemplateResult {
  const { i18n, lang } = page.state;
  const chosen = LANGUAGES.includes(languageOf(lang)) ? languageOf(lang) : 'en';
  const option = (tag: string): TemplateResult =>
    html`<option value=${tag} lang=${tag} .selected=${tag === chosen}>${new Intl.DisplayNames(tag, { type: 'language' }).of(tag)}</option>`;
  return html`
    <select aria-label=${i18n.text('dailyLanguage')} translate="no" @change=${({ target }: Event) => page.chooseLanguage((target as HTMLSelectElement).value)}>
      ${['en', ...LANGUAGES].map(option)}
    </select>
  `;
}
