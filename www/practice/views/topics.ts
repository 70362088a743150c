import { html, type TemplateResult } from 'lit/html.js';
import { groupBy } from '../../../src/engine/core/group-by';
import { topicName } from '../../../src/locales/topic-name';
import { topicSign, type PracticeTranslator } from '../page/translator';
import { isTable, type PathTopic } from '../path/topics';
import { visuallyHidden } from './common';

/** This many topics or fewer share one row. */
const FEW = 6;

/** A topic's sign for the eye, and its name for a screen reader. */
export function topicLabel(i18n: PracticeTranslator, topic: PathTopic): TemplateResult {
  return html`<b dir="ltr" aria-hidden="true" translate="no">${topicSign(i18n, topic)}</b>${visuallyHidden(topicName(i18n, topic.id))}`;
}

/** Topics in rows: the sums in the order of the path, then times and then division by number. */
export function topicRows(topics: readonly PathTopic[], tile: (topic: PathTopic) => unknown): TemplateResult[] {
  const rows = groupBy(topics, topic => (topics.length <= FEW ? 'few' : isTable(topic) ? topic.kind : 'sums'));
  const order = (a: PathTopic, b: PathTopic): number => Number(isTable(a)) - Number(isTable(b)) || a.number - b.number;
  return [...rows].map(
    ([kind, row]) =>
      html`<ul class="topics ${kind}">${row.sort(order).map(topic => html`<li>${tile(topic)}</li>`)}</ul>`,
  );
}
