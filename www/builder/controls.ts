import { msg, str } from '@lit/localize';
import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { range, sortedSet } from '../../src/engine/core/numbers';
import { TABLE_SPAN } from '../../src/engine/questions/facts';
import { readSetting } from '../../src/engine/settings/read-settings';
import type { Setting } from '../../src/engine/settings/readers';
import type { SettingTexts } from '../../src/locales/teacher/teacher-texts';
import { capitalised } from '../shared/capitalised';
import { liveText } from '../shared/page';

/** One setting, as the form shows it. */
export interface Field extends SettingTexts {
  readonly name: string;
  readonly setting: Setting<unknown>;
  /** The value as typed. Empty means unset. */
  readonly text: string;
  /** The value before its last change. */
  readonly replacedText: string;
  /** What is wrong with the value, or empty text. */
  readonly error: string;
  readonly onChange: (text: string) => void;
  /** The buttons that go under the error. */
  readonly fixes?: unknown;
  /** What goes under the hint. */
  readonly after?: unknown;
}

/** The box for a list grows with its lines, between these heights. */
const [MIN_ROWS, MAX_ROWS] = [3, 8];

const inputOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

function valueOf({ setting, text }: Field): unknown {
  return readSetting(setting, text || null);
}

function optionLabel({ options, unset }: Field, value: string): string {
  return value ? (options?.[value] ?? capitalised(value)) : (unset ?? '');
}

function noteIds({ name, hint }: Field): string {
  return `${hint ? `${name}-hint ` : ''}${name}-problem`;
}

function notes({ name, hint, error, fixes, after }: Field): TemplateResult {
  return html`
    <p id="${name}-problem" class="problem">${liveText(error)}</p>
    ${fixes}
    ${hint ? html`<p id="${name}-hint" class="hint">${hint}</p>` : nothing}
    ${after}
  `;
}

function labelled(field: Field, ...controls: TemplateResult[]): TemplateResult {
  return html`
    <div class=${field.short ? 'field short' : 'field'}>
      <label for=${field.name}>${field.label}</label>${controls}${notes(field)}
    </div>
  `;
}

function group(field: Field, chips: TemplateResult[], after?: TemplateResult): TemplateResult {
  return html`
    <fieldset class="field" aria-describedby=${noteIds(field)}>
      <legend>${field.label}</legend>
      <div class="chips ${field.name}">${chips}</div>
      ${after}${notes(field)}
    </fieldset>
  `;
}

interface Chip {
  readonly type: 'radio' | 'checkbox';
  readonly name?: string;
  readonly value: string;
  /** Its name for a screen reader, where what it shows is too short. */
  readonly label?: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

/** A checkbox or a radio button that looks like a key. */
export function chip(content: unknown, { type, name, value, label, checked, onChange }: Chip): TemplateResult {
  const change = (event: Event): void => onChange(inputOf(event).checked);
  return html`
    <label class="chip">
      <input type=${type} name=${name ?? nothing} value=${value} aria-label=${label ?? nothing} .checked=${live(checked)} @change=${change} />
      <span>${content}</span>
    </label>
  `;
}

/** What is typed sets the direction, which keeps a range such as 10-20 in order. An empty field follows the page. */
const directionOf = ({ text }: Field): 'auto' | typeof nothing => (text ? 'auto' : nothing);

function textInput(field: Field, { label, disabled }: { label?: string; disabled?: boolean } = {}): TemplateResult {
  const { fallback, accepts } = field.setting;
  return html`<input
    type="text"
    id=${field.name}
    dir=${directionOf(field)}
    .value=${live(field.text)}
    placeholder=${field.unset ?? (typeof fallback === 'number' ? fallback : nothing)}
    inputmode=${accepts.kind === 'integer' || accepts.kind === 'seconds' ? 'numeric' : nothing}
    autocomplete="off"
    ?disabled=${disabled}
    aria-label=${label ?? nothing}
    aria-describedby=${noteIds(field)}
    aria-invalid=${field.error !== ''}
    @input=${(event: Event) => field.onChange(inputOf(event).value)}
  />`;
}

/** A list may be pasted with a line for each entry, which a one-line field would join up. */
function textArea(field: Field): TemplateResult {
  return html`<textarea
    id=${field.name}
    dir="auto"
    rows=${Math.min(MAX_ROWS, Math.max(MIN_ROWS, field.text.split('\n').length))}
    .value=${live(field.text)}
    placeholder=${field.unset ?? nothing}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    aria-describedby=${noteIds(field)}
    aria-invalid=${field.error !== ''}
    @input=${(event: Event) => field.onChange(inputOf(event).value)}
  ></textarea>`;
}

function checkbox(field: Field): TemplateResult {
  const input = html`<input
    type="checkbox"
    id=${field.name}
    .checked=${live(valueOf(field) === true)}
    aria-describedby=${noteIds(field)}
    @change=${(event: Event) => field.onChange(inputOf(event).checked ? 'true' : '')}
  />`;
  return html`<div class="field tick"><label>${input}${field.label}</label>${notes(field)}</div>`;
}

function dropdown(field: Field, values: readonly string[]): TemplateResult {
  const chosen = field.text && String(valueOf(field) ?? field.text);
  // The address may hold a value that the list lacks, such as pt-BR.
  const options = [...new Set(['', ...values, chosen])].map(
    value => html`<option value=${value} .selected=${live(value === chosen)}>${optionLabel(field, value)}</option>`,
  );
  const select = html`<select
    id=${field.name}
    aria-describedby=${noteIds(field)}
    aria-invalid=${field.error !== ''}
    @change=${(event: Event) => field.onChange(inputOf(event).value)}
  >${options}</select>`;
  return labelled(field, select);
}

function pickOne(field: Field, choices: readonly string[]): TemplateResult {
  const { name, setting } = field;
  const chips = (setting.fallback ? choices : ['', ...choices]).map(value => {
    const checked = (value || null) === valueOf(field);
    const onChange = (): void => field.onChange(value === setting.fallback ? '' : value);
    return chip(optionLabel(field, value), { type: 'radio', name, value, checked, onChange });
  });
  return group(field, chips);
}

function pickSome(field: Field, choices: readonly string[]): TemplateResult {
  const chosen = (valueOf(field) ?? []) as string[];
  const chips = choices.map(value => {
    const onChange = (checked: boolean): void =>
      field.onChange(choices.filter(each => (each === value ? checked : chosen.includes(each))).join());
    const checked = chosen.includes(value);
    return chip(optionLabel(field, value), { type: 'checkbox', name: field.name, value, checked, onChange });
  });
  return group(field, chips);
}

/** Checkboxes for the usual tables, and a field that holds the whole list. */
function numberList(field: Field): TemplateResult {
  const listed = (valueOf(field) ?? []) as number[];
  const chips = range(...TABLE_SPAN).map(number => {
    const others = listed.filter(other => other !== number);
    const onChange = (checked: boolean): void =>
      field.onChange(sortedSet(checked ? [...others, number] : others).join(', '));
    return chip(`${number}`, { type: 'checkbox', value: `${number}`, checked: listed.includes(number), onChange });
  });
  return group(field, chips, textInput(field, { label: msg(str`${field.label}, as a list`) }));
}

function secondsOrOff(field: Field): TemplateResult {
  if (field.setting.fallback === 'off') return labelled(field, textInput({ ...field, unset: msg('No timer') }));
  const untimed = valueOf(field) === 'off';
  // If the teacher typed "off", the text before it was "of", which is no number of seconds.
  const seconds = /\d/.test(field.replacedText) ? field.replacedText : '';
  const timed = untimed ? { ...field, text: seconds } : field;
  const change = (event: Event): void => field.onChange(inputOf(event).checked ? 'off' : timed.text);
  const noTimer = html`
    <div class="tick"><label><input type="checkbox" .checked=${live(untimed)} @change=${change} />${field.off ?? msg('No timer')}</label></div>
  `;
  return labelled(field, textInput(timed, { disabled: untimed }), noTimer);
}

/** The control that suits what a setting accepts, with its label, hint and a place for an error message. */
export function control(field: Field): TemplateResult {
  const { accepts } = field.setting;
  const listed = field.options && Object.keys(field.options);
  switch (accepts.kind) {
    case 'flag':
      return listed ? dropdown(field, listed) : checkbox(field);
    case 'choice':
      return field.short ? dropdown(field, listed ?? accepts.choices) : pickOne(field, listed ?? accepts.choices);
    case 'choices':
      return pickSome(field, accepts.choices);
    case 'numbers':
      return numberList(field);
    case 'facts':
      return labelled(field, textArea(field));
    case 'seconds':
      return secondsOrOff(field);
    default:
      return labelled(field, textInput(field));
  }
}
