import { msg, str } from '@lit/localize';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { topicsNamed, yearId } from '../../src/engine/topics/topics';
import { exampleText, findTopics } from '../../src/locales/teacher/topic-search';
import { agesOf, tableIn, tableRowsIn, topicLabel, topicsFor, yearOf, YEARS } from '../../src/locales/teacher/topics';
import { localSum } from '../../src/locales/teacher/sums';
import { plural } from '../../src/locales/teacher/language';
import { liveText } from '../shared/page';
import type { Builder } from './builder';
import { chip } from './controls';
import { topicsIn, withTopic } from './picked-topics';
import { SOURCES } from './sources';
import type { BuilderState } from './state';
import { typeset } from '../shared/typeset';

/** The checkbox for the topic with an id, around what it shows. */
type TopicChip = (id: string, content: unknown, label?: string) => TemplateResult;

const agesLabel = (year: number): string => msg(str`Ages ${agesOf(year)}`);
const yearLabel = (year: number): string => msg(str`Year ${year}`);

function cardOf(id: string, showsAge: boolean): TemplateResult {
  const year = yearOf(id) as number;
  const topics = topicsNamed([id]);
  if (id === yearId(year))
    return html`<b>${topicLabel(id)}</b> <small>${plural(msg('{count, plural, one {All # topic} other {All # topics}}'), { count: topics.length })}</small>`;
  const age = showsAge ? html` <em>${agesLabel(year)}</em>` : nothing;
  return html`<b>${topicLabel(id)}</b> <small><bdi>${typeset(localSum(exampleText(topics[0])))}</bdi>${age}</small>`;
}

/** The tables as two rows of numbers. As cards they would outnumber the other topics. */
function tableRows(ids: readonly string[], topicChip: TopicChip): unknown[] {
  return tableRowsIn(ids).map(
    ({ label, tables }) => html`
      <fieldset class="field">
        <legend>${label} <small><bdi>${liveText(localSum(exampleText(topicsNamed([tables[0].id])[0])))}</bdi></small></legend>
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
    chip(html`${agesOf(year)} <small>${yearLabel(year)}</small>`, {
      type: 'radio',
      name: 'age',
      value: `${year}`,
      label: `${agesLabel(year)} ${yearLabel(year)}`,
      checked: year === shown && !search.trim(),
      onChange: () => builder.browse({ year, search: '' }),
    }),
  );
  return html`<fieldset class="field"><legend>${msg('Age of your pupils')}</legend><div class="ages">${chips}</div></fieldset>`;
}

function searchResult(search: string, found: number): string {
  if (found > 0) return plural(msg('{count, plural, one {# topic found.} other {# topics found.}}'), { count: found });
  if (/check|mtc/i.test(search)) return msg(str`That is not a topic. Choose “${SOURCES.check.label}” above.`);
  return msg(
    str`No topic matches “${search}”. Try one word, such as “times”, “take away” or “fractions”, or type your sums under “${SOURCES.list.label}”.`,
  );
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
        aria-label=${msg('Search all topics')}
        placeholder=${msg('Or search, such as: take away')}
        autocomplete="off"
        .value=${live(state.search)}
        @input=${({ target }: Event) => builder.browse({ search: (target as HTMLInputElement).value })}
      />
      <p id="found" class="hint" role="status">${liveText(search && searchResult(search, ids.length))}</p>
    </div>
    <div id="topic-list" role="group" aria-label=${msg('Topics to pick from')} ?hidden=${ids.length === 0}>
      <div class="topic-cards">${cards}</div>
      ${tableRows(ids, topicChip)}
    </div>
  `;
}
