import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { sortedSet } from '../../src/engine/core/numbers';
import { plural, teacherLanguage } from '../../src/locales/teacher/language';
import { teacherI18n } from '../../src/locales/teacher/phrases';
import { languageName, languageNames } from '../shared/language-names';
import type { Choice } from './choice';

type Options = readonly (readonly [value: string, label: string])[];

const FLAGS = { pictures: msg('Pictures'), speak: msg('Read aloud'), sound: msg('Sounds') };

/** Some usual numbers, and any other that an address has set. */
const numbers = (usual: readonly number[], current: string | undefined, label: (number: number) => string): Options =>
  sortedSet([...usual, ...(current ? [Number(current)] : [])]).map(number => [`${number}`, label(number)]);

const seconds = (count: number): string => plural(msg('{count, plural, one {# second} other {# seconds}}'), { count });

/** The teacher's language is first, and is what an unset `lang` gives. */
const LANGUAGE_OPTIONS: Options = [
  ['', languageName(teacherLanguage())],
  ...Object.entries({ en: languageName('en'), ...languageNames() }).filter(([lang]) => lang !== teacherLanguage()),
];

/** The controls for how the questions are asked. */
export function optionsView(choice: Choice, change: (choice: Choice) => void): TemplateResult {
  const { options, levels } = choice;
  const set = (name: string, text: string): void =>
    change({ ...choice, options: { ...options, [name]: text }, levels: name === 'panels' ? null : levels });
  const select = (name: string, label: string, items: Options): TemplateResult => html`
    <label class="pick">
      ${label}
      <select name=${name} autocomplete="off" @change=${({ target }: Event) => set(name, (target as HTMLSelectElement).value)}>
        ${items.map(([value, text]) => html`<option value=${value} .selected=${value === (options[name] ?? '').split('-')[0]}>${text}</option>`)}
      </select>
    </label>
  `;
  const checkbox = (label: string, isOn: boolean, toggle: () => void): TemplateResult =>
    html`<label class="tick"><input type="checkbox" autocomplete="off" .checked=${isOn} @change=${toggle} /> ${label}</label>`;
  const flags = Object.entries(FLAGS).map(([name, label]) =>
    checkbox(label, !!options[name], () => set(name, options[name] ? '' : 'true')),
  );
  const toggleLevels = (): void => change({ ...choice, levels: levels ? null : [] });
  return html`
    <section class="options" aria-label=${msg('How to ask')}>
      ${select('questions', msg('Questions'), numbers([5, 10, 15, 20, 25], options.questions, teacherI18n.number))}
      ${select('question-seconds', msg('Timer'), [['', msg('Off', { id: 'timer-off', desc: 'No timer' })], ...numbers([3, 6, 10, 15, 20, 30, 60], options['question-seconds'], seconds)])}
      ${select('reveal', msg('Answers'), [
        ['each', msg('One by one')],
        ['end', msg('At the end')],
      ])}
      ${select('panels', msg('Side by side'), [
        ['', msg('One question')],
        ['2', msg('A and B', { desc: 'Panels on the board. Use the letters of the pupils’ text boardPanels.' })],
        ['3', msg('A to C', { desc: 'Panels on the board. Use the letters of the pupils’ text boardPanels.' })],
        ['4', msg('A to D', { desc: 'Panels on the board. Use the letters of the pupils’ text boardPanels.' })],
      ])}
      ${select('lang', msg('Language'), LANGUAGE_OPTIONS)}
      <div class="ticks">
        ${flags} ${Number(options.panels) > 1 ? checkbox(msg('A topic for each panel'), !!levels, toggleLevels) : nothing}
      </div>
    </section>
  `;
}
