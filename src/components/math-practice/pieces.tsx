// Small pieces that the screens of `<math-practice>` share.
import { h, type VNode } from '@stencil/core';
import { isSubmitKey } from '../../browser/enter-key';
import type { NameQuestion } from '../../browser/typed-name';
import { playerKey } from '../../engine/core/names';
import { randomAt } from '../../engine/core/random';
import { PLAYER } from '../../engine/settings/shared';
import type { Values } from '../../locales/translator';
import { button, FOCUS, UNTRANSLATED, type Content } from '../../ui/frame/box';
import type { App, Page } from './app';

const ICONS = {
  back: 'M19 12H5m7-7-7 7 7 7',
  play: 'M8 5v14l11-7z',
  plus: 'M12 5v14M5 12h14',
  tick: 'm5 13 4.5 4.5L19 7',
};

const BADGE_COLOURS = ['#fda4af', '#fdba74', '#fde047', '#86efac', '#5eead4', '#7dd3fc', '#c4b5fd', '#f0abfc'];

/** A small picture that says nothing to a screen reader. */
export function icon(name: keyof typeof ICONS): VNode {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

/** A name or a file's name, kept apart from the direction of the text around it. */
export function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}

/** A child's name, after its first letter on a colour that is always the same. */
export function nameWithBadge(name: string): VNode[] {
  const colour = BADGE_COLOURS[randomAt(playerKey(name))(1, BADGE_COLOURS.length) - 1];
  return [
    <span part="badge" class="badge" style={{ '--_pastel': colour }} aria-hidden="true" {...UNTRANSLATED}>
      {[...name][0].toUpperCase()}
    </span>,
    <bdi {...UNTRANSLATED}>{name}</bdi>,
  ];
}

/** A button with no part of its own. `kind` is a state of the part `action`. */
export function action(label: string, onPress: () => unknown, kind: 'main' | 'danger' | '' = ''): VNode {
  return button(`action ${kind}`.trim(), kind, label, () => onPress());
}

/** A line of ordinary text. */
export function line(text: string): VNode {
  return <p part="text">{text}</p>;
}

/** The button that opens a file of saved progress. */
export function openButton(app: App): VNode[] {
  const open = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    // Emptying the field lets the same file be chosen again.
    if (file) void app.openFile(file).finally(() => (input.value = ''));
  };
  const choose = (): unknown => app.view.element.host.shadowRoot?.querySelector<HTMLElement>('#file')?.click();
  // It has no `accept`, since a file that went through a mail or chat program may have lost its type.
  return [
    action(app.view.i18n.text('dailyOpen'), choose),
    <input id="file" key="file" type="file" hidden onChange={open} />,
  ];
}

/** The outcome of the last button press. Screen readers announce a status only if it was there before its text. */
export function messageLines({ view, message }: App): VNode {
  return (
    <div class="messages" role="status" key="messages">
      {message.map(({ key, values, isFault }) => (
        <p part={isFault ? 'message wrong' : 'message'} class={{ wrong: !!isFault }}>
          {view.i18n.text(key as 'next', values)}
        </p>
      ))}
    </div>
  );
}

/** The field for a name. It is not a form, because a sandboxed frame cannot submit one. */
export function nameCard(
  { view }: App,
  { suggestion, error }: NameQuestion,
  giveName: (typed: string) => unknown,
  {
    label = view.i18n.text('playAskName'),
    taken = view.i18n.text('playAddInitial'),
  }: { label?: string; taken?: string } = {},
): VNode {
  const { text } = view.i18n;
  const submit = (): unknown =>
    giveName((view.element.host.shadowRoot?.querySelector('#name') as HTMLInputElement).value);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isSubmitKey(event)) return;
    event.preventDefault();
    submit();
  };
  const hints = { empty: text('playAskName'), 'too-long': text('acceptsText', PLAYER.accepts as Values), taken };
  return (
    <div class="card" key="name-card">
      <label part="prompt" class="prompt" htmlFor="name">
        {label}
      </label>
      <input
        part="name-field"
        id="name"
        type="text"
        value={suggestion}
        dir="auto"
        autocomplete="off"
        autocapitalize="words"
        spellcheck={false}
        enterkeyhint="go"
        required
        aria-describedby={error && 'name-hint'}
        aria-invalid={error && 'true'}
        onKeyDown={onKeyDown}
        onInput={() => view.update()}
        {...FOCUS}
      />
      {error && (
        <p part="message wrong" class="wrong" id="name-hint" role="alert">
          {hints[error]}
        </p>
      )}
      {action(text('next'), submit, 'main')}
    </div>
  );
}

/** A screen with one card, under the element's title. */
export function cardPage({ view: { i18n } }: App, body: Content): Page {
  return { title: i18n.text('dailyTitle'), back: i18n.text('back'), takesFocus: true, body };
}

/** A screen with a question, and buttons to answer it. */
export function questionPage(app: App, question: string, buttons: Content): Page {
  return cardPage(
    app,
    <div class="card" role="group" aria-labelledby="question">
      <p part="prompt" class="prompt" id="question" tabindex={-1} {...FOCUS}>
        {question}
      </p>
      <div class="buttons">{buttons}</div>
    </div>,
  );
}
