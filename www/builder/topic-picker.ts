import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { topicsNamed, yearId } from '../../src/engine/topics/topics';
import { counted } from '../../src/locales/teacher/phrases';
import { exampleText, findTopics } from '../../src/locales/teacher/topic-search';
import { agesOf, tableIn, tableRowsIn, topicLabel, topicsFor, yearOf, YEARS } from '../../src/locales/teacher/topics';
import { liveText } from '../shared/page';
import type { Builder } from './builder';
import { chip } from './controls';
import { topicsIn, withTopic } from './picked-topics';
import { SOURCES } from './sources';
import type { BuilderState } from './state';
import { typeset } from '../shared/typeset';

/** The checkbox for the topic with an id, around what it shows. */
type TopicChip = (id: string, content: unknown, label?: string) => TemplateResult;

function cardOf(id: string, showsAge: boolean): TemplateResult {
  const year = yearOf(id) as number;
  const topics = topicsNamed([id]);
  if (id === yearId(year)) return html`<b>${topicLabel(id)}</b> <small>All ${topics.length} topics</small>`;
  const age = showsAge ? html` <em>Ages ${agesOf(year)}</em>` : nothing;
  return html`<b>${topicLabel(id)}</b> <small>${typeset(exampleText(topics[0]))}${age}</small>`;
}

/** The tables as two rows of numbers. As cards they would outnumber the other topics. */
function tableRows(ids: readonly string[], topicChip: TopicChip): unknown[] {
  return tableRowsIn(ids).map(
    ({ label, tables }) => html`
      <fieldset class="field">
        <legend>${label} <small>${liveText(exampleText(topicsNamed([tables[0].id])[0]))}</small></legend>
        <div class="table-row">${repeat(
          tables,
          ({ id }) => id,
          ({ id, table }) => topicChip(id, table, topicLabel(id)),
        )}</div>
      </fieldset>
    `,
  );
}

function ageChips({ year: shown, search }: BuilderState, builder: Builder): TemplateResult {
  const chips = YEARS.map(year =>
    chip(html`${agesOf(year)} <small>Year ${year}</small>`, {
      type: 'radio',
      name: 'age',
      value: `${year}`,
      label: `Ages ${agesOf(year)} Year ${year}`,
      checked: year === shown && !search.trim(),
      onChange: () => builder.browse({ year, search: '' }),
    }),
  );
  return html`<fieldset class="field"><legend>Age of your pupils</legend><div class="ages">${chips}</div></fieldset>`;
}

function searchResult(search: string, found: number): string {
  if (found > 0) return `${counted(found, 'topic')} found.`;
  if (/check|mtc/i.test(search)) return `That is not a topic. Choose “${SOURCES.check.label}” above.`;
  return `No topic matches “${search}”. Try one word, such as “times”, “take away” or “fractions”, or type your sums under “${SOURCES.list.label}”.`;
}

/** The search, the ages, and the topics that they lead to. */
export function topicPicker(state: BuilderState, builder: Builder): TemplateResult {
  const search = state.search.trim();
  const ids = search ? findTopics(search) : topicsFor(state.year);
  const picked = topicsIn(state.draft.params);
  const topicChip: TopicChip = (id, content, label) =>
    chip(content, {
      type: 'checkbox',
      name: 'topics',
      value: id,
      label,
      checked: picked.includes(id),
      onChange: isPicked => builder.setTopics(isPicked ? withTopic(picked, id) : picked.filter(other => other !== id)),
    });
  const cards = repeat(
    ids.filter(id => !tableIn(id)),
    id => `${id} ${!search}`,
    id => topicChip(id, cardOf(id, search !== '')),
  );
  return html`
    ${ageChips(state, builder)}
    <div class="field">
      <input
        type="search"
        id="search"
        aria-label="Search all topics"
        placeholder="Or search, such as: take away"
        autocomplete="off"
        .value=${live(state.search)}
        @input=${({ target }: Event) => builder.browse({ search: (target as HTMLInputElement).value })}
      />
      <p id="found" class="hint" role="status">${liveText(search && searchResult(search, ids.length))}</p>
    </div>
    <div id="topic-list" role="group" aria-label="Topics to pick from" ?hidden=${ids.length === 0}>
      <div class="topic-cards">${cards}</div>
      ${tableRows(ids, topicChip)}
    </div>
  `;
}
