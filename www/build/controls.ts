import { range, sortedSet } from '../../src/engine/numbers';
import { TABLE_SPAN } from '../../src/engine/race-rules';
import type { Setting } from '../../src/engine/readers';
import { readSetting } from '../../src/engine/settings';
import { el, type Attributes, type Child } from '../shared/dom';
import { capitalised, type Label } from './labels';

/** One setting, as the form shows it. */
export interface Field extends Label {
  readonly name: string;
  readonly setting: Setting<unknown>;
  /** The value as typed when the control is made. Empty means unset. */
  readonly text: string;
  readonly onChange: (text: string) => void;
}

/** The id of the message under a setting's control. */
export function problemId(name: string): string {
  return `${name}-problem`;
}

function describedBy({ name, hint }: Field): Attributes {
  return { 'aria-describedby': `${hint ? `${name}-hint ` : ''}${problemId(name)}` };
}

function notes({ name, hint }: Field): Child[] {
  return [
    el('p', { id: problemId(name), class: 'problem' }),
    hint && el('p', { id: `${name}-hint`, class: 'hint' }, hint),
  ];
}

function labelled(field: Field, ...controls: Child[]): HTMLElement {
  const label = el('label', { for: field.name }, field.label);
  return el('div', { class: field.short ? 'field short' : 'field' }, label, ...controls, ...notes(field));
}

function group(field: Field, chips: HTMLElement[], after?: Child): HTMLElement {
  const row = el('div', { class: `chips ${field.name}` }, ...chips);
  const legend = el('legend', {}, field.label);
  return el('fieldset', { class: 'field', ...describedBy(field) }, legend, row, after, ...notes(field));
}

function chip(input: HTMLInputElement, label: string): HTMLElement {
  return el('label', { class: 'chip' }, input, el('span', {}, label));
}

function valueOf({ setting, text }: Field): unknown {
  return readSetting(setting, text || null);
}

function optionLabel({ options, unset }: Field, value: string): string {
  return value ? (options?.[value] ?? capitalised(value)) : (unset ?? '');
}

function textInput(field: Field, more: Attributes = {}): HTMLInputElement {
  const { fallback, accepts } = field.setting;
  const input: HTMLInputElement = el('input', {
    type: 'text',
    id: field.name,
    value: field.text,
    placeholder: field.unset ?? (typeof fallback === 'number' && `${fallback}`),
    inputmode: accepts.kind === 'integer' && 'numeric',
    autocomplete: 'off',
    oninput: () => field.onChange(input.value),
    ...describedBy(field),
    ...more,
  });
  return input;
}

function checkbox(field: Field): HTMLElement {
  const input: HTMLInputElement = el('input', {
    type: 'checkbox',
    id: field.name,
    checked: valueOf(field) === true,
    onchange: () => field.onChange(input.checked ? 'true' : ''),
    ...describedBy(field),
  });
  return el('div', { class: 'field tick' }, el('label', {}, input, field.label), ...notes(field));
}

function dropdown(field: Field, values: readonly string[]): HTMLElement {
  const chosen = field.text && String(valueOf(field) ?? field.text);
  // The address may hold a value that the list lacks, such as pt-BR.
  const options = [...new Set(['', ...values, chosen])].map(value =>
    el('option', { value, selected: value === chosen }, optionLabel(field, value)),
  );
  const onchange = (): void => field.onChange(select.value);
  const select: HTMLSelectElement = el('select', { id: field.name, onchange, ...describedBy(field) }, ...options);
  return labelled(field, select);
}

function oneOf(field: Field, choices: readonly string[]): HTMLElement {
  const { name, setting } = field;
  const chosen = valueOf(field);
  const chips = (setting.fallback ? choices : ['', ...choices]).map(value => {
    const onchange = (): void => field.onChange(value === setting.fallback ? '' : value);
    const input = el('input', { type: 'radio', name, value, checked: (value || null) === chosen, onchange });
    return chip(input, optionLabel(field, value));
  });
  return group(field, chips);
}

function someOf(field: Field, choices: readonly string[]): HTMLElement {
  const chosen = (valueOf(field) ?? []) as string[];
  const onchange = (): void => field.onChange(choices.filter((_, i) => boxes[i].checked).join());
  const boxes: HTMLInputElement[] = choices.map(value =>
    el('input', { type: 'checkbox', name: field.name, value, checked: chosen.includes(value), onchange }),
  );
  return group(
    field,
    boxes.map(box => chip(box, optionLabel(field, box.value))),
  );
}

/** Keys for the usual tables, and a field that holds the whole list. */
function numberList(field: Field): HTMLElement {
  const input = textInput(field, { 'aria-label': `${field.label}, as a list` });
  const listed = (): number[] => (readSetting(field.setting, input.value) ?? []) as number[];
  const boxes = range(...TABLE_SPAN).map(number => {
    const onchange = (): void => {
      const others = listed().filter(other => other !== number);
      input.value = sortedSet(box.checked ? [...others, number] : others).join(', ');
      field.onChange(input.value);
    };
    const box: HTMLInputElement = el('input', { type: 'checkbox', value: `${number}`, onchange });
    return box;
  });
  const follow = (): void => boxes.forEach(box => (box.checked = listed().includes(Number(box.value))));
  input.addEventListener('input', follow);
  follow();
  return group(
    field,
    boxes.map(box => chip(box, box.value)),
    input,
  );
}

function secondsOrOff(field: Field): HTMLElement {
  const untimed = valueOf(field) === 'off';
  const input = textInput({ ...field, text: untimed ? '' : field.text }, { inputmode: 'numeric', disabled: untimed });
  const onchange = (): void => {
    input.disabled = off.checked;
    field.onChange(off.checked ? 'off' : input.value);
  };
  const off: HTMLInputElement = el('input', { type: 'checkbox', checked: untimed, onchange });
  return labelled(field, input, el('div', { class: 'tick' }, el('label', {}, off, 'No timer')));
}

/** The control that suits what a setting accepts, with its label, hint and room for a message. */
export function control(field: Field): HTMLElement {
  const { accepts } = field.setting;
  const listed = field.options && Object.keys(field.options);
  switch (accepts.kind) {
    case 'flag':
      return listed ? dropdown(field, listed) : checkbox(field);
    case 'choice':
      return field.short ? dropdown(field, listed ?? accepts.choices) : oneOf(field, accepts.choices);
    case 'choices':
      return someOf(field, accepts.choices);
    case 'numbers':
      return numberList(field);
    case 'seconds':
      return secondsOrOff(field);
    default:
      return labelled(field, textInput(field));
  }
}
