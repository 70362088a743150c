import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import { groupBy } from '../../src/engine/core/group-by';
import type { GameName } from '../../src/engine/games/names';
import { OFFERED_GAMES, teacherTextsOf } from '../../src/locales/teacher';
import { gameTitle } from '../../src/locales/teacher/phrases';
import { liveText } from '../shared/page';
import type { Builder } from './builder';
import { clashNotes } from './clash-view';
import { withGame } from './draft';
import { fieldsIn } from './fields';
import { rewritingNotes } from './own-list-notes';
import { QUICK_STARTS, withQuickStart, type QuickStart } from './quick-starts';
import { specOf, type BuilderState } from './state';
import { statusText } from './status';
import { describeActivity, explainMark, firstQuestionsOf, isSameForAll } from './summary';

function quickStarts({ draft }: BuilderState, builder: Builder): TemplateResult {
  const startButton = (start: QuickStart): TemplateResult =>
    html`<button type="button" @click=${() => builder.setDraft(withQuickStart(draft, start))}>${start.name}</button>`;
  const groups = [...groupBy(QUICK_STARTS, ({ heading }) => heading)].map(
    ([heading, starts]) =>
      html`<div role="group" aria-label=${heading}><span>${heading}</span>${starts.map(startButton)}</div>`,
  );
  return html`
    <section class="presets" id="presets" aria-labelledby="presets-label">
      <h2 id="presets-label">Quick start</h2>
      ${groups}
    </section>
  `;
}

function gameCard(game: GameName, { draft }: BuilderState, builder: Builder): TemplateResult {
  const { about, picture } = teacherTextsOf(game).card;
  const choose = (): void => builder.setDraft(withGame(draft, game));
  return html`
    <label class="chip game">
      <input type="radio" name="game" value=${game} .checked=${live(game === draft.game)} @change=${choose} />
      <span><i aria-hidden="true">${picture}</i><b>${gameTitle(game)}</b> <small>${about}</small></span>
    </label>
  `;
}

function cssPicker({ designerFile, cssStatus }: BuilderState, builder: Builder): TemplateResult {
  const onFileChosen = ({ target }: Event): void => {
    const picker = target as HTMLInputElement;
    const file = picker.files?.[0];
    // Otherwise choosing the same file again, after the designer has changed it, would fire no event.
    picker.value = '';
    if (file) void builder.look.use(file);
  };
  const remove = (): void => {
    builder.look.remove();
    document.getElementById('css-choose')?.focus();
  };
  return html`
    <fieldset class="field" aria-describedby="css-hint">
      <legend><label for="css-file">Your school’s look</label></legend>
      <input type="file" id="css-file" accept=".css,text/css" hidden @change=${onFileChosen} />
      <div class="actions">
        <button type="button" id="css-choose" @click=${() => document.getElementById('css-file')?.click()}>Choose a CSS file</button>
        <button type="button" id="css-remove" ?hidden=${!designerFile} @click=${remove}>Remove it</button>
        <span id="css-status" role="status">${statusText(cssStatus)}</span>
      </div>
      <p class="hint" id="css-hint">
        From a designer, up to 2 MB. It goes into the downloads, not into links, and stays in this browser until you remove it.
      </p>
    </fieldset>
  `;
}

function undoButton({ undoStack }: BuilderState, builder: Builder): TemplateResult {
  const undo = (): void => {
    builder.undo();
    if (undoStack.length === 1) document.querySelector<HTMLElement>('#games :checked')?.focus();
  };
  return html`<button type="button" ?hidden=${undoStack.length === 0} @click=${undo}>Undo</button>`;
}

function summary(state: BuilderState): unknown {
  const activity = specOf(state)?.activity;
  if (!activity) return null;
  const questions = firstQuestionsOf(activity).map(question => html`<li>${liveText(question)}</li>`);
  return html`
    <div id="summary">
      <p id="sentence">${liveText(describeActivity(activity))}</p>
      <div class="questions">
        <span id="questions-label">${liveText(isSameForAll(activity) ? 'It starts:' : 'For example:')}</span>
        <ul aria-labelledby="questions-label">${questions}</ul>
      </div>
      <p class="hint">${liveText(explainMark(activity))}</p>
    </div>
  `;
}

function preview(markup: string | null): unknown {
  if (markup === null) return html`<p>Fix the marked choice to see the game.</p>`;
  // Each change gets a new frame. A new page in the old frame would add a step to the Back button.
  return keyed(markup, html`<iframe title="Preview" srcdoc=${markup}></iframe>`);
}

/** The quick starts, steps 1 and 2 of the form, and the preview beside them. */
export function setUpView(state: BuilderState, builder: Builder): TemplateResult {
  const toggle = ({ target }: Event): void => builder.setMoreOpen((target as HTMLDetailsElement).open);
  return html`
    ${quickStarts(state, builder)}
    <div class="desk">
      <div class="steps">
        <section class="card">
          <div class="card-top">
            <h2 id="games-heading"><span class="step">1</span> Pick a game</h2>
            ${undoButton(state, builder)}
          </div>
          <div class="games" id="games" role="radiogroup" aria-labelledby="games-heading">
            ${OFFERED_GAMES.map(game => gameCard(game, state, builder))}
          </div>
        </section>
        <section class="card">
          <h2><span class="step">2</span> Set it up</h2>
          <div class="fields" id="questions-fields">${fieldsIn('main', state, builder)}</div>
          <div class="fields ruled" id="page-fields">${fieldsIn('page', state, builder)}${clashNotes(rewritingNotes(state.draft), builder, '#lang')}</div>
          <details class="ruled" id="more" .open=${state.moreOpen} @toggle=${toggle}>
            <summary>More choices</summary>
            <div class="fields" id="more-fields">${fieldsIn('more', state, builder)}</div>
            ${cssPicker(state, builder)}
          </details>
        </section>
      </div>
      <section class="try" aria-labelledby="try-heading">
        <div class="try-top">
          <h2 id="try-heading">Try it</h2>
          <a href="#share">Share it <span aria-hidden="true">↓</span></a>
        </div>
        ${summary(state)}
        <div id="preview">${preview(state.preview)}</div>
      </section>
    </div>
  `;
}
