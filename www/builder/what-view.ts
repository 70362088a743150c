import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { teacherTextsOf } from '../../src/locales/teacher';
import { sentences } from '../../src/locales/teacher/phrases';
import { liveText } from '../shared/page';
import type { Builder } from './builder';
import { chip } from './controls';
import { gameWith, withSource, type Draft } from './draft';
import { fieldsIn } from './fields';
import { labelOf } from './labels';
import { hasSource, SOURCES, type Source } from './sources';
import type { BuilderState } from './state';
import { topicPicker } from './topic-picker';

function undoButton({ undoStack }: BuilderState, builder: Builder): TemplateResult {
  const undo = (): void => {
    builder.undo();
    if (undoStack.length === 1) document.querySelector<HTMLElement>('#sources :checked, #games :checked')?.focus();
  };
  return html`<button type="button" ?hidden=${undoStack.length === 0} @click=${undo}>${msg('Undo')}</button>`;
}

/** What the teacher should know about the source on show. */
function noteOn({ game, source, listAside }: Draft): string {
  if (!hasSource(game, source)) {
    const [own, other] = [game, gameWith(game, 'topics')].map(each => teacherTextsOf(each).card.name);
    return msg(str`“${own}” has questions of its own. Choosing one of these changes it to “${other}”.`);
  }
  return sentences(
    source === 'check' && labelOf(game, 'preset').hint,
    listAside?.text.trim() && msg(str`Your list is not asked now. It is kept under “${SOURCES.list.label}”.`),
  );
}

/** Step 1: what to practise. */
export function whatView(state: BuilderState, builder: Builder): TemplateResult {
  const { draft } = state;
  const shown = hasSource(draft.game, draft.source) ? draft.source : null;
  const chips = (Object.keys(SOURCES) as Source[]).map(source =>
    chip(SOURCES[source].label, {
      type: 'radio',
      name: 'source',
      value: source,
      checked: source === shown,
      onChange: () => builder.setDraft(withSource(draft, source)),
    }),
  );
  return html`
    <section class="card" id="what">
      <div class="card-top">
        <h2 id="what-heading"><span class="step">1</span> ${msg('What to practise')}</h2>
        ${undoButton(state, builder)}
      </div>
      <div class="chips" id="sources" role="radiogroup" aria-labelledby="what-heading">${chips}</div>
      <p id="source-note" role="status">${liveText(noteOn(draft))}</p>
      <div class="fields">${shown === 'topics' ? topicPicker(state, builder) : nothing}${fieldsIn('what', state, builder)}</div>
    </section>
  `;
}
