import { html, type TemplateResult } from 'lit/html.js';
import { groupBy } from '../../../src/engine/core/group-by';
import { topicName, topicSign, type PracticeWords } from '../page/words';
import { isTable, type PathTopic } from '../path/topics';
import { unseen } from './pieces';

/** A topic's sign for the eye, and its name for a screen reader. */
export function topicLabel(words: PracticeWords, topic: PathTopic): TemplateResult {
  return html`<b dir="ltr" aria-hidden="true" translate="no">${topicSign(words, topic)}</b>${unseen(topicName(words, topic))}`;
}

/** Topics in rows: the sums in the order of the path, then times and then division by number. */
export function topicRows(topics: readonly PathTopic[], tile: (topic: PathTopic) => unknown): TemplateResult[] {
  const rows = groupBy(topics, topic => (isTable(topic) ? topic.kind : 'sums'));
  return [...rows].map(
    ([kind, row]) =>
      html`<ul class="topics ${kind}">${row.sort((a, b) => a.number - b.number).map(topic => html`<li>${tile(topic)}</li>`)}</ul>`,
  );
}
