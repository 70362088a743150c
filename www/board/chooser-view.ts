import { msg, str } from '@lit/localize';
import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { topicsNamed } from '../../src/engine/topics/topics';
import { plural } from '../../src/locales/teacher/language';
import { teacherI18n } from '../../src/locales/teacher/phrases';
import { localSum } from '../../src/locales/teacher/sums';
import { exampleText } from '../../src/locales/teacher/topic-search';
import {
  agesOf,
  tableIn,
  tableRowsIn,
  topicLabel,
  topicsFor,
  YEARS,
  type TableRow,
} from '../../src/locales/teacher/topics';
import { button } from '../shared/button';
import { liveText } from '../shared/page';
import { typeset } from '../shared/typeset';
import type { Choice } from './choice';
import { optionsView } from './options-view';

/** What the chooser can do. */
export interface ChooserActions {
  readonly change: (choice: Choice) => void;
  /** Puts some topics on the board. */
  readonly run: (topics: string) => void;
}

const LETTERS = teacherI18n.text('boardPanels').split(' ');

const withLetters = (levels: readonly string[]): string =>
  levels.map((id, i) => `${LETTERS[i]}: ${topicLabel(id)}`).join(' · ');

const nameLevels = (levels: readonly string[]): string =>
  levels.length > 1 ? withLetters(levels) : topicLabel(levels[0]);

const yearName = (year: number): string => msg(str`Year ${teacherI18n.number(year)}`);

function ages(choice: Choice, { change }: ChooserActions): TemplateResult {
  const age = (year: number): TemplateResult =>
    html`<button type="button" aria-pressed=${year === choice.year} @click=${() => change({ ...choice, year })}><b>${agesOf(year)}</b> <small>${yearName(year)}</small></button>`;
  return html`<h2 id="ages-title">${msg('Age of your pupils')}</h2><div class="ages" role="group" aria-labelledby="ages-title">${YEARS.map(age)}</div>`;
}

function topics(year: number, pick: (id: string) => void): TemplateResult {
  const ids = topicsFor(year);
  const card = (id: string): TemplateResult => {
    const named = topicsNamed([id]);
    const example =
      named.length > 1
        ? plural(msg('{count, plural, one {All # topic} other {All # topics}}'), { count: named.length })
        : html`<bdi>${typeset(localSum(exampleText(named[0])))}</bdi>`;
    return html`<button type="button" data-topic=${id} @click=${() => pick(id)}><b>${topicLabel(id)}</b> <small>${example}</small></button>`;
  };
  const tableRow = ({ label, tables }: TableRow): TemplateResult =>
    html`<div class="table-row"><b>${label}</b> ${tables.map(
      ({ id, table }) =>
        html`<button type="button" data-topic=${id} aria-label=${topicLabel(id)} @click=${() => pick(id)}>${teacherI18n.number(table)}</button>`,
    )}</div>`;
  return html`<div class="topics">${ids.filter(id => !tableIn(id)).map(card)}</div>${tableRowsIn(ids).map(tableRow)}`;
}

/** The choice of an age and a topic. A press on a topic starts the board, once each panel has its own. */
export function chooserView(choice: Choice, actions: ChooserActions): TemplateResult {
  const { last, levels, options } = choice;
  const pick = (id: string): void => {
    const picked = [...(levels ?? []), id];
    if (levels && picked.length < Number(options.panels)) actions.change({ ...choice, levels: picked });
    else actions.run(picked.join('|'));
  };
  const heading = levels
    ? msg(str`Press a topic for panel ${LETTERS[levels.length]}`, {
        desc: 'A panel is a part of the board, named A to D',
      })
    : msg('Press a topic to start');
  const clear = (): void => actions.change({ ...choice, levels: [] });
  return html`
    <p class="lede">${msg('Questions on the projector, answers on slates. Pupils need no device.')}</p>
    ${last ? html`<p>${button(msg(str`Again: ${nameLevels(last.split('|'))}`, { desc: 'A button that repeats the last topic' }), () => actions.run(last), 'main again')}</p>` : nothing}
    <div class="chooser">
      ${optionsView(choice, actions.change)}
      <div>
        ${ages(choice, actions)}
        <h2 aria-live="polite">${liveText(heading)}</h2>
        ${levels?.length ? html`<p class="picked">${liveText(withLetters(levels))} ${button(msg('Clear'), clear)}</p>` : nothing}
        ${keyed(choice.year, topics(choice.year, pick))}
      </div>
    </div>
  `;
}
