import { msg, str } from '@lit/localize';
import { repeat } from 'lit/directives/repeat.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { topicLabel } from '../../src/locales/teacher/topics';
import type { SettingError } from '../shared/activity';
import { liveText } from '../shared/page';
import type { Builder } from './builder';
import { fixButtons } from './clash-view';
import type { Draft } from './draft';
import { describeSettingError } from './labels';
import { topicsIn } from './picked-topics';

function fixesFor(error: SettingError, picked: readonly string[]): Record<string, { topics: string }> {
  const { text, nearest } = ('entry' in error && error.entry) || {};
  if (!nearest) return { [msg('Clear the topics')]: { topics: '' } };
  const topics = picked.map(id => (id.startsWith(text as string) && id === topicLabel(id) ? nearest : id)).join();
  return { [msg(str`Use “${topicLabel(nearest)}”`)]: { topics } };
}

/** The picked topics of every age, each as a button that removes it, and what is wrong with them. */
export function pickedView(draft: Draft, error: SettingError | undefined, builder: Builder): TemplateResult {
  const picked = topicsIn(draft.params);
  const removeButton = (id: string): TemplateResult => {
    const remove = (): void => {
      builder.setTopics(picked.filter(other => other !== id));
      builder.updateLayout({});
      document.getElementById('topics')?.focus();
    };
    return html`<button type="button" aria-label=${msg(str`Remove ${topicLabel(id)}`)} @click=${remove}>${topicLabel(id)}</button>`;
  };
  return html`
    <div class="field">
      <div class="picked" id="topics" role="group" aria-label=${msg('Picked topics')} tabindex="-1">
        <b>${msg('Picked:')}</b>
        ${picked.length > 0 ? repeat(picked, id => id, removeButton) : html`<span>${msg('nothing yet, so pupils get mixed sums.', { desc: 'Follows “Picked:”.' })}</span>`}
      </div>
      <p id="topics-problem" class="problem">${liveText(error && describeSettingError(draft, error))}</p>
      ${error ? fixButtons(fixesFor(error, picked), builder, '#topics') : nothing}
    </div>
  `;
}
