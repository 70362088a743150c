import { html, nothing, type TemplateResult } from 'lit/html.js';
import { sortedSet } from '../../src/engine/core/numbers';
import { languageNames } from '../shared/language-names';
import type { Choice } from './choice';

type Options = readonly (readonly [value: string, label: string])[];

const FLAGS = { pictures: 'Pictures', speak: 'Read aloud', sound: 'Sounds' };

/** Some usual numbers, and any other that an address has set. */
const numbers = (usual: readonly number[], current: string | undefined, unit: string = ''): Options =>
  sortedSet([...usual, ...(current ? [Number(current)] : [])]).map(number => [`${number}`, `${number}${unit}`]);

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
    <section class="options" aria-label="How to ask">
      ${select('questions', 'Questions', numbers([5, 10, 15, 20, 25], options.questions))}
      ${select('question-seconds', 'Timer', [['', 'Off'], ...numbers([3, 6, 10, 15, 20, 30, 60], options['question-seconds'], ' seconds')])}
      ${select('reveal', 'Answers', [
        ['each', 'One by one'],
        ['end', 'At the end'],
      ])}
      ${select('panels', 'Side by side', [
        ['', 'One question'],
        ['2', 'A and B'],
        ['3', 'A to C'],
        ['4', 'A to D'],
      ])}
      ${select('lang', 'Language', [['', 'English'], ...Object.entries(languageNames())])}
      <div class="ticks">
        ${flags} ${Number(options.panels) > 1 ? checkbox('A topic for each panel', !!levels, toggleLevels) : nothing}
      </div>
    </section>
  `;
}
