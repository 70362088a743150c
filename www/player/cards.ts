import { html, nothing, type TemplateResult } from 'lit/html.js';
import { isSubmitKey } from '../../src/browser/enter-key';
import { PLAYER } from '../../src/engine/settings/shared';
import { describeAccepts, describeError } from '../../src/locales/errors';
import { changing } from '../shared/page';
import type { PlayerGame } from './player-game';
import type { PlayerActions, PlayerScreen } from './state';
import type { PlayerWords } from './words';

type ScreenNamed<Name> = Extract<PlayerScreen, { name: Name }>;

/** The card that names each mistake in the address. */
export function badLinkCard(words: PlayerWords, { errors }: ScreenNamed<'bad-link'>): TemplateResult {
  return html`
    <div class="card" role="alert">
      <h1>${words.text('playBadLink')}</h1>
      ${errors.map(error => html`<p>${describeError(words, error)}</p>`)}
    </div>
  `;
}

/** The card that asks for a name. It is not a form, because a sandboxed frame cannot submit one. */
export function nameCard(words: PlayerWords, screen: ScreenNamed<'ask-name'>, actions: PlayerActions): TemplateResult {
  const { suggestion, refused } = screen;
  const submit = (): void => actions.giveName((document.getElementById('name') as HTMLInputElement).value);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isSubmitKey(event)) return;
    event.preventDefault();
    submit();
  };
  const hint = refused && (refused === 'empty' ? words.text('playAskName') : describeAccepts(words, PLAYER.accepts));
  return html`
    <div class="card">
      <label for="name" class="question">${words.text('playAskName')}</label>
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
        aria-invalid=${refused ? 'true' : nothing}
        @keydown=${onKeyDown}
      />
      <p id="name-hint" class="wrong" role="alert">${changing(hint)}</p>
      <button type="button" class="main" @click=${submit}>${words.text('next')}</button>
    </div>
  `;
}

/** The card that asks whether the same child still holds the device. */
export function samePlayerCard(
  { text }: PlayerWords,
  { player }: ScreenNamed<'same-player'>,
  actions: PlayerActions,
): TemplateResult {
  return html`
    <div class="card" role="group" aria-labelledby="still">
      <p id="still" class="question">${text('playStill', { name: player })}</p>
      <div class="row">
        <button type="button" class="main" @click=${() => actions.play(player)}>${text('yes')}</button>
        <button type="button" @click=${() => actions.askName()}>${text('no')}</button>
      </div>
    </div>
  `;
}

/** The warning that a new game erases a result that was not handed in. */
export function unsavedWarning({ text }: PlayerWords, game: PlayerGame, actions: PlayerActions): TemplateResult {
  const closeAnd = (action?: () => unknown) => (): void => {
    actions.closeWarning();
    action?.();
  };
  return html`
    <dialog class="card" role="alertdialog" aria-labelledby="unsaved" @close=${closeAnd()}>
      <p id="unsaved" class="question">${text('playUnsaved')}</p>
      <div class="row">
        <button type="button" class="main" @click=${closeAnd(() => game.handIn())}>${text('playHandIn')}</button>
        <button type="button" @click=${closeAnd(() => game.element.start())}>${text('newGame')}</button>
        <button type="button" @click=${closeAnd()}>${text('cancel')}</button>
      </div>
    </dialog>
  `;
}
