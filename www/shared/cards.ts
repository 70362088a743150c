// The cards of the pages for children.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { isSubmitKey } from '../../src/browser/enter-key';
import type { NameQuestion } from '../../src/browser/typed-name';
import { PLAYER } from '../../src/engine/settings/shared';
import type { BasicKey } from '../../src/locales/english/basics';
import type { enPlayer } from '../../src/locales/english/player';
import type { enPupil } from '../../src/locales/english/pupil';
import type { Values, Translator } from '../../src/locales/translator';
import { badLinkScript } from './bad-link-script';
import { button } from './button';
import { liveText } from './page';
import type { LinkFault } from './read-link';

type CardTexts = Translator<BasicKey | keyof typeof enPlayer | keyof typeof enPupil | 'next'>;

/** Gives the focus to the field for a name, with the cursor at its end. */
export function focusNameField(): void {
  const field = document.querySelector<HTMLInputElement>('#name');
  field?.focus();
  field?.setSelectionRange(field.value.length, field.value.length);
}

/**
 * The card that explains each fault of a link, once the script for that has loaded. `nextButton` is shown
 * if the page can continue.
 */
export function badLinkCard(
  i18n: CardTexts,
  faults: readonly LinkFault[],
  nextButton: unknown = nothing,
): TemplateResult {
  const lines = faults.flatMap(fault => badLinkScript.mathGameExplainFault?.(i18n.lang, fault) ?? []);
  const heading = (faults[0].code === 'cut' && lines.shift()) || i18n.text('playBadLink');
  return html`
    <div class="card" role="alert">
      <h1>${liveText(heading)}</h1>
      ${lines.map(line => html`<p>${line}</p>`)} ${nextButton}
    </div>
  `;
}

/** The card that asks for a name. It is not a form, because a sandboxed frame cannot submit one. */
export function nameCard(
  i18n: CardTexts,
  { suggestion, error }: NameQuestion,
  giveName: (typed: string) => void,
): TemplateResult {
  const submit = (): void => giveName((document.getElementById('name') as HTMLInputElement).value);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isSubmitKey(event)) return;
    event.preventDefault();
    submit();
  };
  const hints = {
    empty: i18n.text('playAskName'),
    'too-long': i18n.text('acceptsText', PLAYER.accepts as Values),
    taken: i18n.text('playAddInitial'),
  };
  return html`
    <div class="card">
      <label for="name" class="question">${i18n.text('playAskName')}</label>
      <input
        id="name"
        value=${suggestion}
        dir="auto"
        autocomplete="off"
        autocapitalize="words"
        spellcheck="false"
        enterkeyhint="go"
        required
        aria-describedby="name-hint"
        aria-invalid=${error ? 'true' : nothing}
        @keydown=${onKeyDown}
      />
      <p id="name-hint" class="wrong" role="alert">${liveText(error && hints[error])}</p>
      ${button(i18n.text('next'), submit, 'main')}
    </div>
  `;
}

/** A card with a question, and buttons to answer it. */
export function questionCard(question: string, buttons: unknown[], detail?: string): TemplateResult {
  return html`
    <div class="card" role="group" aria-labelledby="question">
      <p id="question" class="question" tabindex="-1">${liveText(question)}</p>
      ${detail && html`<p>${liveText(detail)}</p>`}
      <div class="row">${buttons}</div>
    </div>
  `;
}
